mode {
  title = "Co-op",
  group = "In company",
  order = 20,
  about = "Two paddles and two balls, with one score and the lives shared.",
  players = 2,
}

rules.paddle.width = 49
rules.field.scenery = "reef"
