mode {
  title = "Ultra",
  group = "Compete",
  order = 12,
  about = "Score all that you can in two minutes.",
  options = { start_level = 1 },
}

rules.ultra = { seconds = 120 }

rules.level = function(well) return well.base_level end
rules.goal = { label = "Seconds left", left = function(well) return rules.ultra.seconds - well:seconds() end }

local expect = require("lib.expect")
expect.rules { ultra = { seconds = expect.number(1, 1000000) } }
