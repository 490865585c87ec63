mod { title = "Night", about = "It is dark: you see only what is near your head, and the glint of food." }

local expect = require("lib.expect")

rules.night = { sight = 6 } -- cells
expect.rules { night = { sight = expect.number(1, 64) } }

local function darkness(x, y)
  local nearest = math.huge
  for player = 1, run.players do
    local head = state.snakes[player].body[1]
    if head then nearest = math.min(nearest, math.sqrt((x - head.x) ^ 2 + (y - head.y) ^ 2)) end
  end
  return math.min(1, (nearest - rules.night.sight) / 3 + 1)
end

function rules.draw.cover(size)
  for y = 1, state.height do
    for x = 1, state.width do
      local dark = darkness(x, y)
      if dark > 0 then gfx.rect((x - 1) * size, (y - 1) * size, size, size, gfx.fade("#03040a", dark)) end
    end
  end
  for _, item in ipairs(state.items) do
    if item.kind == "food" then gfx.circle((item.x - 0.5) * size, (item.y - 0.5) * size, 2, rules.palette.red) end
  end
end
