mode {
  title = "Two players",
  group = "Mix it up",
  order = 20,
  about = "Two players, two wells. Clear lines to bury your friend in garbage.",
  players = 2,
}

rules.wells = 2
rules.countdown = 3

-- Both wells speed up together, by the clock, so that a duel can't last for ever.
rules.duel = { seconds_per_level = 30 }
rules.level = function(well) return well.base_level + well:seconds() // rules.duel.seconds_per_level end

local expect = require("lib.expect")
expect.rules { duel = { seconds_per_level = expect.number(1, 1000000) } }
