mode {
  title = "Ultra",
  group = "Compete",
  order = 12,
  about = "Score all that you can in two minutes.",
  medals = { bronze = 5000, silver = 13500, gold = 32000 },
  options = { start_level = 1 },
}

rules.ultra = { seconds = 120 }

rules.level = function(well) return well.base_level end
rules.goal = { label = "Seconds left", left = function(well) return rules.ultra.seconds - well:seconds() end }

rules.figures_to_draw = { large = { "Score", "Seconds left", "Lines" }, small = { "Pieces/s" } }
local colours = { night = "#16061f", dusk = "#c22a6c", sun = "#ffd84a", grid = "#ff4fa8" }
require("looks.sunset")(colours, function(well) return well:seconds() / rules.ultra.seconds end)

local expect = require("lib.expect")
expect.rules { ultra = { seconds = expect.number(1, 1000000) } }
