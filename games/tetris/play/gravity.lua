-- Falling, and the wait on the ground before a piece locks. A timer emits `fall` for each row.
-- Timers fire before held keys repeat, so where gravity must come last, each tick counts its own rows.

local events = require("lib.events")
local amounts = require("play.amounts")

local TICK = 1 / run.ticks_per_second
local INSTANT = TICK / 64 -- a pace that crosses the tallest board within a tick
local ROUNDING = 1e-9 -- ten tenths of a row may add up to a hair less than one

local gravity = {}

---The seconds that a row takes without a soft drop, or math.huge while the piece hangs still.
---@param well Well
---@return number
function gravity.pace(well)
  if not rules.gravity or run.tick < well.hover_until then return math.huge end
  local seconds = rules.gravity
  if type(seconds) == "function" then seconds = seconds(well.level, well) end
  return seconds == false and math.huge or amounts.as_seconds("gravity", seconds)
end

---@param well Well
---@return boolean
function gravity.is_instant(well) return gravity.pace(well) < INSTANT end

---Moves the piece down. A new lowest row gives it a fresh lock delay, and all its resets.
---@param well Well
---@param rows integer
---@param by ("soft"|"hard")? the drop that does it, if it is not gravity alone
function gravity.descend(well, rows, by)
  local piece = well.piece
  if not piece or rows == 0 then return end
  piece.y, piece.kick = piece.y - rows, nil
  gravity.note_depth(piece)
  if by == "soft" then
    piece.soft_rows, piece.held_rows = piece.soft_rows + rows, piece.held_rows + rows
  end
  if by then emit("dropped", { player = well.player, rows = rows, hard = by == "hard" }) end
end

---@param piece Piece
function gravity.note_depth(piece)
  if piece.y < piece.lowest then
    piece.lowest, piece.resets, piece.landed = piece.y, 0, nil
  end
end

---@param well Well
---@param by ("soft"|"hard")?
function gravity.to_ground(well, by)
  local piece = well.piece
  if piece then gravity.descend(well, piece.y - well.board:drop(piece.shape, piece.turn, piece.x, piece.y), by) end
end

---The seconds that a row takes in a soft drop: a set time, or a share of what gravity takes.
---@param well Well
---@return number
local function soft_pace(well)
  local handling, pace = well:options(), gravity.pace(well)
  if handling.soft_drop_factor > 0 and pace < math.huge then return pace / handling.soft_drop_factor end
  return amounts.ms_as_ticks(handling.soft_drop_ms) * TICK
end

---Drops the piece at once if it should, and gives the pace that its timer needs, if any.
---@param well Well
---@return number?
local function settle(well)
  local pace = gravity.pace(well)
  if pace < INSTANT then gravity.to_ground(well) end
  if well.keys.dropping and not well.keys.drop_due then pace = math.min(pace, soft_pace(well)) end
  if pace < INSTANT then
    gravity.to_ground(well, "soft")
    pace = TICK
  end
  local is_resting = rules.lock_delay and not well:fits(0, -1)
  if well.piece and pace < math.huge and not is_resting then return pace end
end

---Keeps the timer true to the piece and the rules. A row that is part fallen stays part fallen.
---@param well Well
function gravity.update(well)
  local pace = well.piece and not rules.auto_repeat.before_gravity and settle(well) or nil
  if pace == well.pace then return end
  local left = well.pace and timer.left(well.fall_timer)
  local share = left and left / well.pace or 1
  timer.cancel(well.fall_timer)
  well.pace, well.fall_timer = pace, pace and timer.after(pace * share, "fall", { player = well.player })
end

---Starts the wait for the next row afresh.
---@param well Well
function gravity.restart(well)
  timer.cancel(well.fall_timer)
  well.pace, well.fall_timer = nil, nil
  if not rules.auto_repeat.before_gravity then return gravity.update(well) end
  well.part_fallen, well.fall_began = 0, run.tick
  if well.piece then settle(well) end
end

---@param well Well
local function lock_by_itself(well)
  well.guard_until = run.tick + amounts.ticks(rules.drop_guard)
  emit("lock", { player = well.player })
end

---A soft drop with a delay keeps its own time, and gravity carries on between its rows.
---@param well Well
---@return boolean?
local function is_soft_row_due(well)
  local keys = well.keys
  return keys.dropping and keys.drop_due and run.tick >= keys.drop_due
end

events.player_command("fall", function(well)
  local is_due = is_soft_row_due(well)
  if well:fits(0, -1) then
    local is_soft = is_due or well.keys.dropping and not well.keys.drop_due
    gravity.descend(well, 1, is_soft and "soft" or nil)
  elseif well.piece and (not rules.lock_delay or is_due and rules.soft_drop.locks) then
    lock_by_itself(well)
  end
end)

-- The next row is timed even if a mod cancelled this one.
on("fall", function(e)
  local well = state.wells[e.player]
  if not well then return end
  if is_soft_row_due(well) then well.keys.drop_due = run.tick + amounts.ms_as_ticks(well:options().soft_drop_ms) end
  gravity.restart(well)
end, events.OBEY)

---Lets the piece fall as far as one tick takes it, with no timer.
---@param well Well
local function fall_for_a_tick(well)
  local piece = well.piece
  local pace = piece and settle(well)
  if not pace then well.part_fallen = 0 end
  if not pace or well.fall_began == run.tick then return end
  local rows = (well.part_fallen or 0) + TICK / pace
  while rows >= 1 - ROUNDING do
    emit("fall", { player = well.player })
    if well.piece ~= piece or not well:fits(0, -1) then return end
    rows = rows - 1
  end
  well.part_fallen = rows
end

---Called by play/controls.lua in each tick, once the held keys have had their say.
---@param well Well
function gravity.tick(well)
  if well.piece and is_soft_row_due(well) then emit("fall", { player = well.player }) end
  if rules.auto_repeat.before_gravity then fall_for_a_tick(well) end
  gravity.update(well)
  local piece = well.piece
  -- With a lock delay, the timer runs only for a piece that can fall.
  if not piece or not rules.lock_delay or well.pace or well:fits(0, -1) then return end
  piece.landed = piece.landed or run.tick
  local is_forced = well.keys.dropping and not well.keys.drop_due and rules.soft_drop.locks
  if is_forced or run.tick - piece.landed >= amounts.ticks(rules.lock_delay) then lock_by_itself(well) end
end

return gravity
