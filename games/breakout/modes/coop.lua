mode {
  title = "Co-op",
  group = "In company",
  order = 20,
  about = "Two paddles and two balls, with one score and the lives shared.",
  players = 2,
  medals = { bronze = 58000, silver = 110000, gold = 280000 },
}

rules.paddle.width = 49
rules.field.scenery = "reef"
