option("opponent", {
  title = "Opponent",
  default = "normal",
  choices = { "easy", "normal", "hard", "expert", "human" },
  ranked = true,
  about = "The bot's strength, or a second player.",
})

option("opponents", {
  title = "Opponents",
  default = 1,
  min = 1,
  max = 3,
  ranked = true,
  about = "How many wells play against yours.",
})

local is_human = options.opponent == "human"
mode {
  title = "Versus bots",
  group = "Mix it up",
  order = 21,
  about = "Clear lines to bury up to three bots in garbage.",
  players = is_human and 2 or 1,
  medals = { bronze = 2200, silver = 20000, gold = 60000 },
}

require("shared.versus")

rules.wells = 1 + math.floor(options.opponents)
if not is_human then rules.opponent = options.opponent end

-- The wells speed up together, by the clock, so that a duel can't last for ever.
rules.versus = { seconds_per_level = 30 }
rules.level = function(well) return well.base_level + well:round_seconds() // rules.versus.seconds_per_level end

local expect = require("lib.expect")
expect.rules { versus = { seconds_per_level = expect.number(1, 1000000) } }
