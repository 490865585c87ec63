mod { title = "Moving food", about = "Food wanders about." }

local expect = require("lib.expect")

rules.moving_food = { seconds = 0.6, turn_chance = 0.3 } -- for each cell that it moves
expect.rules { moving_food = { seconds = expect.number(0.05, 60), turn_chance = expect.number(0, 1) } }

local WAYS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

on("start", function() timer.every(rules.moving_food.seconds, "food_wanders") end)

on("food_wanders", function()
  local dice = random("moving_food")
  for _, item in ipairs(state.items) do
    if item.kind == "food" then
      if not item.way or dice:float() < rules.moving_food.turn_chance then item.way = dice:int(#WAYS) end
      local way = WAYS[item.way]
      if not emit("shift", { item = item, x = item.x + way[1], y = item.y + way[2] }).moved then item.way = nil end
    end
  end
end)
