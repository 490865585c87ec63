mode {
  title = "Time attack",
  group = "Alone",
  order = 11,
  about = "Ninety seconds to eat all that you can. A crash costs only time and length.",
  medals = { bronze = 250, silver = 600, gold = 1000 },
}

rules.time_limit = 90
rules.lives = false
rules.items.food.count = 3
rules.step_seconds = 0.11
rules.respawn_seconds = 2

rules.field_theme = "desert"
require("field_options") -- the choices of size and apples
