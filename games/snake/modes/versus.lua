mode {
  title = "Two players",
  group = "In company",
  order = 20,
  about = "Two players. The last snake alive takes the round.",
  players = 2,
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

-- Time speeds a round up too, so that circling in a corner cannot go on for ever.
function rules.speed_level(snake) return snake.eaten // 5 + (run.tick - (snake.born_at or 0)) // 900 + 1 end
