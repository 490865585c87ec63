mode {
  title = "Marathon",
  group = "Mazes",
  order = 16,
  about = "Eat your way through one maze after another. Each one cleared earns points and a life.",
  medals = { bronze = 700, silver = 1700, gold = 2800 },
}

rules.levels = rules.read_levels("levels")
option("first_maze", {
  title = "First maze",
  default = 1,
  min = 1,
  max = #rules.levels,
  ranked = true,
  about = "The maze to begin with.",
})

local expect, records = require("lib.expect"), require("lib.records")
rules.maze = { points = 100, most_lives = 5 } -- for clearing a maze
expect.rules { maze = { points = expect.number(0, 1000000), most_lives = expect.whole(1, 999) } }

rules.first_level = options.first_maze
rules.lives, rules.food_growth = 3, 3
rules.step_seconds, rules.ready_seconds = 0.16, 2
function rules.speed_level(snake) return snake.eaten // 3 + 1 end

on("round_won", function(e)
  local snake = e.snake
  emit("score", { player = e.player, points = rules.maze.points })
  if snake.lives and snake.lives < rules.maze.most_lives then snake.lives = snake.lives + 1 end
  if state.level then records.best("best_maze", state.level.number) end
end)

on("status", function(e) table.insert(e.rows, { label = "Best maze", figure = save.get("best_maze", 0) }) end)
