-- Garbage: rows with one hole, which clears send to another well and which rise from below.

local events = require("lib.events")
local lookup = require("play.amounts").lookup
local origins = require("play.origins")

local GARBAGE_TAG = 1

local garbage = {}

---The rows that a clear sends.
---@param lock { lines: integer, spin: Spin?, combo: integer, back_to_back: boolean, all_clear: boolean }
---@return integer
function garbage.strength(lock)
  local attack = rules.attack
  if lock.all_clear then return math.floor(attack.all_clear) end
  local bonus = lookup(attack.combo, lock.combo) + (lock.back_to_back and attack.back_to_back or 0)
  return math.floor(
    lookup(lock.spin == "spin" and attack.spin or lock.spin and attack.mini or attack.lines, lock.lines) + bonus
  )
end

---A clear attacks. A piece that clears nothing lets in the garbage that is waiting.
---@param well Well
---@param lock LockedEvent
function garbage.exchange(well, lock)
  local lines = lock.lines > 0 and garbage.strength(lock) or 0
  if lines > 0 then emit("attack", { player = well.player, lines = lines }) end
  while lock.lines == 0 and well.incoming[1] do
    emit("garbage", { player = well.player, lines = table.remove(well.incoming, 1) })
  end
end

---Each of the others that is still in play takes its turn at being attacked.
---@param well Well
---@return integer?
local function next_target(well)
  local count = #state.wells
  for step = 1, count do
    local other = state.wells[((well.last_attacked or well.player) + step - 1) % count + 1]
    if other ~= well and (count == 2 or not other.result) then return other.player end
  end
end

events.prepare("attack", function(e)
  local well = state.wells[e.player or 1]
  e.target = e.target or well and next_target(well)
end)

events.player_command("attack", function(well, e)
  local lines, incoming = e.lines, well.incoming
  while lines > 0 and incoming[1] do
    local cancelled = math.min(lines, incoming[1])
    lines, incoming[1] = lines - cancelled, incoming[1] - cancelled
    if incoming[1] == 0 then table.remove(incoming, 1) end
  end
  if lines <= 0 then return end
  well.sent = well.sent + lines
  local target = state.wells[e.target]
  if not target then return end
  table.insert(target.incoming, lines)
  well.last_attacked = target.player
end)

---Any column but that of the last hole.
---@param well Well
---@return integer
local function new_hole(well)
  local dice, width = well:dice("garbage"), well.board.width
  if not well.last_hole then return dice:int(width) end
  return (well.last_hole + dice:int(width - 1) - 1) % width + 1
end

events.player_command("garbage", function(well, e)
  local row, overflowed = {}, false
  well.last_hole = e.hole or new_hole(well)
  for x = 1, well.board.width do
    row[x] = x ~= well.last_hole and GARBAGE_TAG
  end
  for _ = 1, math.min(e.lines or 1, well.board.height + 1) do
    overflowed = well.board:push_row(row) or overflowed
    origins.board(well):push_row {}
  end
  well.collapse = nil
  well:lift_piece()
  if overflowed then emit("lose", { player = well.player }) end
end)

return garbage
