option("players", { title = "Players", default = 2, min = 2, max = 4, ranked = true, about = "How many people play." })
mode {
  title = "Versus",
  group = "In company",
  order = 20,
  about = "Two to four players. The last snake alive takes the round.",
  players = options.players,
  medals = { bronze = 180, silver = 420, gold = 700 },
}
option("rounds", {
  title = "Rounds to win",
  default = 3,
  min = 1,
  max = 9,
  ranked = true,
  about = "The rounds that win the match.",
})

rules.rounds_to_win = options.rounds
rules.start_length, rules.food_growth = 6, 4
rules.items.food.count = 3
rules.ready_seconds = 1.5
if run.players > 2 then
  rules.width, rules.height, rules.items.food.count = 27, 24, run.players + 1
end

-- Time speeds a round up too, so that circling in a corner cannot go on for ever.
function rules.speed_level(snake) return snake.eaten // 5 + (run.tick - (snake.born_at or 0)) // 900 + 1 end

rules.field_theme = "snow"
require("field_options") -- the choices of size and apples
