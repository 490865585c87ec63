mode {
  title = "Rivals",
  group = "In company",
  order = 21,
  about = "Outscore the computer's snakes in two minutes. A snake that crashes turns into food.",
  medals = { bronze = 150, silver = 540, gold = 900 },
}
option("rivals", {
  title = "Rivals",
  default = 3,
  min = 1,
  max = 5,
  ranked = true,
  about = "How many computer snakes there are.",
})
option("skill", {
  title = "Rivals' skill",
  default = "normal",
  choices = { "easy", "normal", "hard" },
  ranked = true,
  about = "How well they play.",
})

local expect = require("lib.expect")
rules.rivals = { cells_per_food = 4 } -- what a dead snake leaves behind
expect.rules { rivals = { cells_per_food = expect.whole(1, 1000) } }

rules.rival_count = options.rivals
rules.rival_skill = ({ easy = 0.25, normal = 0.5, hard = 1 })[options.skill]
rules.width, rules.height = 32, 28
rules.time_limit, rules.lives, rules.respawn_seconds = 120, 3, 2
rules.food_growth = 2
rules.items.food.count = options.rivals + 1

on("died", function(e)
  for index = 2, #e.snake.body, rules.rivals.cells_per_food do
    emit("place", { kind = "food", x = e.snake.body[index].x, y = e.snake.body[index].y })
  end
end)

rules.field_theme = "candy"
require("field_options") -- the choices of size and apples
