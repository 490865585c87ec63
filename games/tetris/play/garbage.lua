-- Garbage: rows with one hole, which clears send to the other well and which rise from below.

local commands = require("play.commands")
local lookup = require("play.amounts").lookup

local GARBAGE_TAG = 1

local garbage = {}

---@param lock LockedEvent
---@return integer
local function strength(lock)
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
  local lines = lock.lines > 0 and strength(lock) or 0
  if lines > 0 then emit("attack", { player = well.player, lines = lines }) end
  while lock.lines == 0 and well.incoming[1] do
    emit("garbage", { player = well.player, lines = table.remove(well.incoming, 1) })
  end
end

commands.obey("attack", function(well, e)
  local lines, incoming = e.lines, well.incoming
  while lines > 0 and incoming[1] do
    local cancelled = math.min(lines, incoming[1])
    lines, incoming[1] = lines - cancelled, incoming[1] - cancelled
    if incoming[1] == 0 then table.remove(incoming, 1) end
  end
  if lines <= 0 then return end
  well.sent = well.sent + lines
  for _, other in ipairs(state.wells) do
    if other ~= well then table.insert(other.incoming, lines) end
  end
end)

---Any column but that of the last hole.
---@param well Well
---@return integer
local function new_hole(well)
  local dice, width = well:dice("garbage"), well.board.width
  if not well.last_hole then return dice:int(width) end
  return (well.last_hole + dice:int(width - 1) - 1) % width + 1
end

commands.obey("garbage", function(well, e)
  local row, overflowed = {}, false
  well.last_hole = e.hole or new_hole(well)
  for x = 1, well.board.width do
    row[x] = x ~= well.last_hole and GARBAGE_TAG
  end
  for _ = 1, math.min(e.lines or 1, well.board.height + 1) do
    overflowed = well.board:push_row(row) or overflowed
  end
  well.collapse = nil
  well:lift_piece()
  if overflowed then emit("lose", { player = well.player }) end
end)

return garbage
