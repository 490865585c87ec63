mod { about = "Snakes are strings of coloured beads.", cosmetic = true }

local BEADS = { "red", "orange", "yellow", "green", "cyan", "blue", "purple" }

function rules.draw.snake(snake, size)
  local own = rules.snake_colours[(snake.player - 1) % #rules.snake_colours + 1]
  for index = #snake.body, 1, -1 do
    local x, y = (snake.body[index].x - 0.5) * size, (snake.body[index].y - 0.5) * size
    local name = not snake.alive and "faint" or index == 1 and own or BEADS[(index - 2) % #BEADS + 1]
    gfx.circle(x, y, size * (index == 1 and 0.6 or 0.48), rules.palette[name] or name)
    gfx.circle(x - size / 6, y - size / 6, size / 7, "#ffffffa0")
    if index == 1 then gfx.ring(x, y, size * 0.6, rules.palette.text, 2) end
  end
end
