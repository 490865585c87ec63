mod { title = "Growing walls", about = "Every food eaten adds a block to a wall." }

local expect = require("lib.expect")

rules.growing_walls = { length = 5 } -- blocks in a wall, before the next one sprouts
expect.rules { growing_walls = { length = expect.whole(1, 64) } }

on("round_start", function() state.growing_wall = nil end)

on("ate", function(e)
  if e.kind ~= "food" then return end
  local wall = state.growing_wall
  local may_grow = wall and wall.length < rules.growing_walls.length
  local block = may_grow and emit("place", { kind = "wall", beside = wall.tip }).item
  if block then
    state.growing_wall = { tip = block, length = wall.length + 1 }
  else
    block = emit("place", { kind = "wall" }).item
    state.growing_wall = block and { tip = block, length = 1 }
  end
end)
