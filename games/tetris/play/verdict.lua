-- What a lock counts as: its spin, its title and its streaks. Mods have their say in the event `judge`.

local events = require("lib.events")

local verdict = {}

local LINES = { "single", "double", "triple", "tetris", "pentris" }
local SPINS = { spin = "%s-spin", mini = "Mini %s-spin" }

---A name such as "T-spin double", if the lock has earned one.
---@param lock LockedEvent
---@param piece Piece
---@return string?
local function title_of(lock, piece)
  local lines = lock.lines > 0 and (LINES[lock.lines] or lock.lines .. " lines") or nil
  if lock.spin then
    return SPINS[lock.spin]:format(piece.spins and "T" or piece.name) .. (lines and " " .. lines or "")
  end
  return lines and (lines:gsub("^%l", string.upper))
end

---@param lock LockedEvent
---@return boolean
local function is_hard(lock) return lock.lines >= 4 or lock.lines > 0 and lock.spin ~= nil end

---Carries on the combo and the back-to-back, or breaks them.
---@param well Well
---@param lock LockedEvent
---@param hard boolean
local function count_streaks(well, lock, hard)
  well.clears_in_a_row = lock.lines > 0 and well.clears_in_a_row + 1 or 0
  if lock.lines > 0 then well.hard_clears_in_a_row = hard and well.hard_clears_in_a_row + 1 or 0 end
  lock.combo = math.max(0, well.clears_in_a_row - 1)
  lock.back_to_back = lock.lines > 0 and well.hard_clears_in_a_row > 1
  well.best_combo = math.max(well.best_combo, lock.combo)
end

---Fills in the lock's `spin`, `title`, `combo` and `back_to_back`.
---@param well Well
---@param lock LockedEvent
---@param piece Piece
---@param is_wedged boolean it could move neither sideways nor up
function verdict.reach(well, lock, piece, is_wedged)
  local title, hard = title_of(lock, piece), is_hard(lock)
  local back_to_back = hard and well.hard_clears_in_a_row > 0
  local e = events.offer("judge", {
    player = well.player,
    name = lock.name,
    cells = lock.cells,
    lines = lock.lines,
    all_clear = lock.all_clear,
    kick = piece.kick,
    wedged = is_wedged,
    spin = lock.spin,
    title = title,
    hard = hard,
    back_to_back = back_to_back,
  })
  if e.spin and not SPINS[e.spin] then
    error(('e.spin in the event "judge" must be "spin", "mini" or nil, not %s'):format(e.spin), 0)
  end

  -- Whatever the mods left alone follows from what they changed.
  lock.spin = e.spin or nil
  if e.title == title then e.title = title_of(lock, piece) end
  if e.hard == hard then e.hard = is_hard(lock) end
  lock.title = e.title or nil
  count_streaks(well, lock, e.hard)
  if e.back_to_back ~= back_to_back then lock.back_to_back = e.back_to_back or false end
end

return verdict
