option("date", { title = "Day", default = run.date, ranked = true, about = "The day whose pieces are dealt." })
mode {
  title = "Daily",
  group = "Compete",
  order = 14,
  about = "Score all that you can with today's 200 pieces.",
  daily = true,
  medals = { bronze = 22000, silver = 52000, gold = 88000 },
  options = { date = run.date, start_level = 1 },
}

rules.daily = { pieces = 200 }

rules.deal_seed = run.date
rules.goal = { label = "Pieces left", left = function(well) return rules.daily.pieces - well.pieces end }

on("describe", function(e) table.insert(e.stats, { "Day", run.date }) end)

rules.figures_to_draw = { large = { "Score", "Pieces left", "Level" }, small = { "Day", "Lines" } }
local colours = { night = "#081430", dusk = "#f08a4b", sun = "#fff2a8", grid = "#4fb8ff" }
require("looks.sunset")(colours, function(well) return well.pieces / rules.daily.pieces end)

local expect = require("lib.expect")
expect.rules { daily = { pieces = expect.whole(1, 1000000) } }
