option("opponent", {
  title = "Opponent",
  default = "normal",
  choices = { "easy", "normal", "hard", "human" },
  ranked = true,
  about = "The bot's strength, or a second player.",
})

local is_human = options.opponent == "human"
mode {
  title = "Versus bot",
  group = "Mix it up",
  order = 21,
  about = "Clear lines to bury the other well in garbage.",
  players = is_human and 2 or 1,
}

rules.wells = 2
rules.countdown = 3
if not is_human then rules.opponent = options.opponent end

-- Both wells speed up together, by the clock, so that a duel can't last for ever.
rules.versus = { seconds_per_level = 30 }
rules.level = function(well) return well.base_level + well:seconds() // rules.versus.seconds_per_level end

local expect = require("lib.expect")
expect.rules { versus = { seconds_per_level = expect.number(1, 1000000) } }
