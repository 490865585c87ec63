-- Runs to the right, and jumps at a wall, at spikes, and at the edge of a pit.

local map = require("map")

local function is_pit(column, top)
  for row = top, #state.map do
    if map.is_solid(column, row) then return false end
  end
  return true
end

on("demo", function(e)
  local fox = state.fox
  local here, ahead = (fox.x + 4) // map.TILE + 1, (fox.x + 22) // map.TILE + 1
  local row = (fox.y + fox.height - 1) // map.TILE + 1
  local must_jump = map.is_solid(ahead, row) or map.get(ahead, row) == "^" or is_pit(here, row)
  e.hold("right", true)
  e.hold("jump", fox.dy < 0 or must_jump and fox.seconds_in_air == 0)
end)
