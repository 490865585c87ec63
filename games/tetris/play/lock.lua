-- A piece comes to rest: it joins the stack, clears lines, scores, attacks, and makes way for the next.

local commands = require("play.commands")
local ending = require("play.ending")
local entry = require("play.entry")
local amounts = require("play.amounts")
local finesse = require("play.finesse")
local garbage = require("play.garbage")
local gravity = require("play.gravity")
local score = require("play.score")
local spin = require("play.spin")

local LINES = { "single", "double", "triple", "tetris", "pentris" }
local SPINS = { spin = "T-spin", mini = "Mini T-spin" }

---A name such as "T-spin double", if the lock has earned one.
---@param lock LockedEvent
---@return string?
local function title_of(lock)
  local lines = lock.lines > 0 and (LINES[lock.lines] or lock.lines .. " lines") or nil
  if lock.spin then return SPINS[lock.spin] .. (lines and " " .. lines or "") end
  return lines and (lines:gsub("^%l", string.upper))
end

---Carries on the combo and the back-to-back, or breaks them.
---@param well Well
---@param lock LockedEvent
local function count_streaks(well, lock)
  well.clears_in_a_row = lock.lines > 0 and well.clears_in_a_row + 1 or 0
  if lock.lines > 0 then
    well.hard_clears_in_a_row = (lock.lines >= 4 or lock.spin) and well.hard_clears_in_a_row + 1 or 0
  end
  lock.combo = math.max(0, well.clears_in_a_row - 1)
  lock.back_to_back = lock.lines > 0 and well.hard_clears_in_a_row > 1
  well.best_combo = math.max(well.best_combo, lock.combo)
end

---Puts the piece into the stack, clears what is full, and says what happened.
---@param well Well
---@param piece Piece
---@return LockedEvent
local function settle(well, piece)
  local cells, lines_before = well:cells(), well.lines
  local lock = {
    player = well.player,
    name = piece.name,
    cells = cells,
    row = cells[#cells].y,
    level = well.level,
    spin = spin.of(well),
    faults = finesse.faults(well),
    soft_rows = piece.soft_rows,
    held_rows = piece.held_rows,
  }
  ---@cast lock LockedEvent
  well.board:place(piece.shape, piece.turn, piece.x, piece.y, piece.tag)
  well.piece, well.pieces, well.faults = nil, well.pieces + 1, well.faults + lock.faults
  gravity.update(well)

  local full = well.board:full_lines()
  if #full > 0 then emit("clear", { player = well.player, rows = full }) end
  lock.lines, lock.all_clear = well.lines - lines_before, well.board:is_empty()
  lock.title = title_of(lock)
  count_streaks(well, lock)
  return lock
end

commands.obey("lock", function(well)
  local piece = well.piece
  if not piece then return end
  local overlaps = not well:fits(0, 0)
  local lock = settle(well, piece)
  score.lock(well, lock)
  garbage.exchange(well, lock)
  emit("locked", lock)

  ending.check_goal(well)
  if overlaps and rules.top_out.locks_overlapping or lock.row > well.height and rules.top_out.locks_above then
    emit("lose", { player = well.player })
  end
  local clearing = lock.lines > 0 and amounts.seconds("clear_delay", lock) or 0
  if not well.result then entry.after(well, amounts.seconds("entry_delay", lock) + clearing) end
end)

commands.obey("clear", function(well, e)
  table.sort(e.rows)
  for index = #e.rows, 1, -1 do
    well.board:remove_row(e.rows[index])
  end
  well.lines = well.lines + #e.rows
  well:lift_piece()
  score.update_level(well)
end)
