option("players", { title = "Players", default = 2, min = 2, max = 4, about = "How many people play." })
option(
  "extra_bots",
  { title = "Bots", default = 0, min = 0, max = 2, about = "They take the wells that are left, of four." }
)
option("opponent", {
  title = "Opponent",
  default = "normal",
  choices = { "easy", "normal", "hard", "expert" },
  ranked = true,
  about = "The bot's strength.",
})

mode {
  title = "With friends",
  group = "Mix it up",
  order = 20,
  about = "Two to four players. Clear lines to bury your friends in garbage.",
  players = math.floor(options.players),
  medals = { bronze = 16000, silver = 105000, gold = 180000 },
}

require("shared.versus")

rules.wells = math.min(4, math.floor(options.players + options.extra_bots))
rules.opponent = options.opponent

-- The wells speed up together, by the clock, so that a duel can't last for ever.
rules.duel = { seconds_per_level = 30 }
rules.level = function(well) return well.base_level + well:round_seconds() // rules.duel.seconds_per_level end

local expect = require("lib.expect")
expect.rules { duel = { seconds_per_level = expect.number(1, 1000000) } }
