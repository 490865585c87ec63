option("sprint_lines", {
  title = "Lines",
  default = 40,
  choices = { 20, 40, 100 },
  ranked = true,
  about = "How many lines the sprint is.",
})
mode {
  title = "Sprint",
  group = "Compete",
  order = 11,
  about = "Clear 20, 40 or 100 lines as fast as you can.",
  ranked_by = "time",
  medals = { bronze = 200, silver = 95, gold = 48 },
  options = { start_level = 1 },
}

rules.sprint = { lines = options.sprint_lines }

rules.level = function(well) return well.base_level end
rules.goal = { label = "Lines left", timed = true, left = function(well) return rules.sprint.lines - well.lines end }

on("locked", function(e) run.progress(math.min(state.wells[e.player].lines, rules.sprint.lines)) end, 200)

require("looks.sprint")

local expect = require("lib.expect")
expect.rules { sprint = { lines = expect.whole(1, 1000000) } }
