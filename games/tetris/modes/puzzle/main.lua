local files = require("training.files")

option("puzzles", {
  title = "Puzzle set",
  default = "starter",
  choices = files.names(),
  ranked = true,
  about = "A file in puzzles/.",
})
local puzzles = files.read(options.puzzles)
option("first_puzzle", {
  title = "First puzzle",
  default = 1,
  min = 1,
  max = 999,
  ranked = true,
  about = "The puzzle to start from.",
})
mode {
  title = "Puzzle race",
  group = "Puzzles",
  order = 26,
  about = "Solve a whole set of puzzles against the clock.",
  ranked_by = "time",
  medals = { bronze = 500, silver = 120, gold = 40 },
  options = { start_level = 1, previews = 5 },
}
action("retry", { "R", "pad:back", title = "Retry" })

rules.puzzle = { pause = 1 } -- the seconds between one try and the next
rules.wells, rules.countdown, rules.gravity, rules.lock_delay, rules.controls.hold = 1, 0, false, 3600, false
rules.level = function(well) return well.base_level end
rules.bots.demo = { think = 0.6, tap = 0.15, lookahead = 5, breadth = 30, holds = false, greedy = false }

-- The puzzles name their pieces, so no mod may change the set.
on("setup", function()
  rules.pieces, rules.width = "tetrominoes", puzzles.width
end)

require("looks.blueprint")("#17694f")
rules.figures_to_draw = { large = { "Time", "Puzzle", "Lines left" }, small = { "Retries" } }

require("tries")(puzzles)

local expect = require("lib.expect")
expect.rules { puzzle = { pause = expect.number(0, 60) } }
