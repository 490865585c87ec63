mode {
  title = "Sprint",
  group = "Compete",
  order = 11,
  about = "Clear 40 lines as fast as you can.",
  ranked_by = "time",
  options = { start_level = 1 },
}

rules.sprint = { lines = 40 }

rules.level = function(well) return well.base_level end
rules.goal = { label = "Lines left", timed = true, left = function(well) return rules.sprint.lines - well.lines end }

local expect = require("lib.expect")
expect.rules { sprint = { lines = expect.whole(1, 1000000) } }
