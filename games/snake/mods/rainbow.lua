mod { title = "Rainbow", about = "Snakes are strings of coloured beads.", cosmetic = true }

local hud = require("lib.hud")
local view = require("draw.view")

local BEADS = { "red", "orange", "yellow", "green", "cyan", "blue", "purple" }

function rules.draw.snake(snake, size)
  local own = view.snake_colour(snake)
  for index = #snake.body, 1, -1 do
    local x, y = (snake.body[index].x - 0.5) * size, (snake.body[index].y - 0.5) * size
    local shows_owner = index == 1 or #state.snakes > 1 and index % 2 == 1
    local name = not snake.alive and "faint" or shows_owner and own or BEADS[(index - 2) % #BEADS + 1]
    gfx.circle(x, y, size * (index == 1 and 0.6 or 0.48), hud.colour(name))
    local has_pattern = hud.pattern(x - size / 2, y - size / 2, size, size, hud.colour(name))
    if not has_pattern then gfx.circle(x - size / 6, y - size / 6, size / 7, "#ffffffa0") end
    if index == 1 then gfx.ring(x, y, size * 0.6, rules.palette.text, 2) end
  end
end
