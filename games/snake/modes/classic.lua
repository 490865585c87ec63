mode {
  title = "Classic",
  group = "Alone",
  order = 14,
  about = "A small white field, a slow start and no forgiveness.",
  medals = { bronze = 300, silver = 720, gold = 1200 },
  options = { tempo = "normal", theme = "midnight", snake_colour = "auto" },
}

rules.width, rules.height = 15, 15
rules.start, rules.start_length = { x = 2, y = 7, direction = "right" }, 2
rules.food_points, rules.food_growth = 10, 1
rules.step_seconds, rules.speed_up, rules.fastest_step = 0.8, 0.1, 0.1
rules.tail_is_free, rules.turn_queue = false, false
rules.ready_seconds, rules.ending_seconds = 0, 0
function rules.speed_level() return state.score // 100 + 1 end

rules.snake_colours[1], rules.items.food.colour = "#008cca", "#ff0000"

rules.draw.background = require("lib.hud").backdrop

function rules.draw.field(size)
  gfx.rect(-6, -6, state.width * size + 11, state.height * size + 11, rules.palette.faint)
  gfx.rect(-5, -5, state.width * size + 9, state.height * size + 9, "#000000")
  gfx.rect(-1, -1, state.width * size + 1, state.height * size + 1, "#ffffff")
end

function rules.draw.snake(snake, size)
  for _, cell in ipairs(snake.body) do
    gfx.rect((cell.x - 1) * size, (cell.y - 1) * size, size - 1, size - 1, "#008cca")
  end
end

local draw_item = rules.draw.item
function rules.draw.item(item, x, y, size)
  if item.kind ~= "food" then return draw_item(item, x, y, size) end
  gfx.rect(x, y, size - 1, size - 1, "#ff0000")
end
