mode {
  title = "Light cycles",
  group = "In company",
  order = 22,
  about = "Every rider leaves a wall of light. Ride along a wall to go faster, and be the last one left.",
  medals = { bronze = 150, silver = 360, gold = 600 },
}

local view = require("draw.view")

rules.light_cycles = { boost = 1.4 } -- how many times as fast a rider goes beside a wall
rules.width, rules.height, rules.start_length = 36, 30, 2
rules.rival_count, rules.rounds_to_win, rules.step_seconds = 3, 3, 0.11
rules.items.food.count = 0

-- It grows by a cell in each step, so its tail never moves.
on("move", function(e) e.snake.growth = 1 end)
on("moved", function(e) emit("score", { player = e.player, points = 1 }) end)

on("pace", function(e)
  local head, is_upright = e.snake.body[1], e.snake.direction == "up" or e.snake.direction == "down"
  local dx, dy = is_upright and 1 or 0, is_upright and 0 or 1
  local function has_wall(by) return emit("look_at", { x = head.x + by * dx, y = head.y + by * dy }).is_blocked end
  if has_wall(-1) or has_wall(1) then e.seconds = e.seconds / rules.light_cycles.boost end
end)

function rules.draw.snake(snake, size)
  local colour, head = view.snake_colour(snake), snake.body[1]
  for index, cell in ipairs(snake.body) do
    local before = snake.body[index - 1] or cell
    if math.abs(cell.x - before.x) + math.abs(cell.y - before.y) > 1 then before = cell end -- it wrapped round
    local x, y = (math.min(cell.x, before.x) - 0.5) * size, (math.min(cell.y, before.y) - 0.5) * size
    local width, height = math.abs(cell.x - before.x) * size, math.abs(cell.y - before.y) * size
    gfx.rect(x - 2, y - 2, width + 4, height + 4, gfx.fade(colour, snake.alive and 1 or 0.3))
  end
  gfx.circle((head.x - 0.5) * size, (head.y - 0.5) * size, size, gfx.fade(colour, 0.3))
  gfx.circle((head.x - 0.5) * size, (head.y - 0.5) * size, size * 0.4, "#ffffff")
end
