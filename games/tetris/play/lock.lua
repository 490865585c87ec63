-- A piece comes to rest: it joins the stack, clears lines, scores, attacks, and makes way for the next.

local events = require("lib.events")
local ending = require("play.ending")
local entry = require("play.entry")
local amounts = require("play.amounts")
local finesse = require("play.finesse")
local garbage = require("play.garbage")
local gravity = require("play.gravity")
local origins = require("play.origins")
local score = require("play.score")
local spin = require("play.spin")
local verdict = require("play.verdict")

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
  local is_wedged = not (well:fits(-1, 0) or well:fits(1, 0) or well:fits(0, 1))
  well.board:place(piece.shape, piece.turn, piece.x, piece.y, piece.tag)
  well.piece, well.pieces, well.faults = nil, well.pieces + 1, well.faults + lock.faults
  origins.add(well, piece)
  gravity.update(well)
  events.offer("placed", { player = well.player, name = piece.name, cells = cells, piece = piece })

  local full = well.board:full_lines()
  if #full > 0 then emit("clear", { player = well.player, rows = full }) end
  lock.lines, lock.all_clear = well.lines - lines_before, well.board:is_empty()
  verdict.reach(well, lock, piece, is_wedged)
  return lock
end

events.player_command("lock", function(well)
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

events.player_command("clear", function(well, e)
  table.sort(e.rows)
  for index = #e.rows, 1, -1 do
    well.board:remove_row(e.rows[index])
    origins.board(well):remove_row(e.rows[index])
  end
  well.lines = well.lines + #e.rows
  well:lift_piece()
  score.update_level(well)
end)
