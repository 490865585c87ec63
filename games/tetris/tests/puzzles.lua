local h = require("tests._helpers")

local files = require("training.files")

test("the bot solves all ten puzzles at the first try", { mode = "puzzle", demo = true }, function(t)
  t.equal(#files.read("starter"), 10)
  local outcome = h.outcome(t, 120)
  t.equal({ outcome.won, outcome.stats.Retries, state.puzzle.number }, { true, "0", 11 })
end)

test("a piece waits, and a failed try is set out again", { mode = "puzzle" }, function(t)
  local before = h.stack()
  t.wait(30)
  t.equal(h.seen(), { 4, 20, "####" })
  t.press("hard_drop")
  t.equal(#h.stack(), 5)
  t.wait(1.1)
  t.equal({ h.stack(), h.well().piece.name, state.puzzle.retries }, { before, "I", 1 })
  h.play(t, "rotate_cw right right right hard_drop")
  t.wait(1.1)
  t.equal({ state.puzzle.number, h.well().piece.name, h.well().queue }, { 2, "J", { "J" } })
end)

test("the retry key starts the puzzle again", { mode = "puzzle", options = { first_puzzle = 2 } }, function(t)
  h.play(t, "left left left hard_drop retry")
  t.equal({ h.stack(), h.well().queue }, { { "###....###", "###....###" }, { "J" } })
end)

test("letter case, spaces, commas and blank lines make no difference", function(t)
  local clean = files.parse("puzzle: A\nqueue: TI\nlines: 1\n#L..\n##.#", "x")
  t.equal(clean, { { title = "A", queue = { "T", "I" }, lines = 1, rows = { "#L..", "##.#" }, line = 1 }, width = 4 })
  t.equal(files.parse("PUZZLE : A \r\n\n -- a note\n Queue:t, i\nLines: 1.0\n\t#l..  \n\n##.#\n\n", "x"), clean)
end)

local MISTAKES = {
  ["x:1: there is no puzzle"] = "",
  ["x:2: a puzzle starts with"] = "\n##..",
  ["x:1: this puzzle needs pieces"] = "puzzle: A\n##..",
  ["x:1: this puzzle has no rows"] = "puzzle: A\nqueue: T",
  ["x:2: a queue is made of"] = "puzzle: A\nqueue: T X",
  ["x:2: lines must be a whole number"] = "puzzle: A\nlines: two",
  ["x:1: this puzzle has too few cells for 2 lines"] = "puzzle: A\nqueue: T\n#.........\n#.........",
  ['x:2: there is no field "goal"'] = "puzzle: A\ngoal: 2",
  ['x:3: this puzzle has a "queue" line already'] = "puzzle: A\nqueue: T\nqueue: I",
  ["x:3: this row has 5 cells"] = "puzzle: A\n##..\n##...",
  ["x:2: this row is full"] = "puzzle: A\n####",
  ["x:2: expected"] = "puzzle: A\n##??",
}
for message, text in pairs(MISTAKES) do
  test("refused: " .. message, { fails = message }, function() files.parse(text, "x") end)
end
