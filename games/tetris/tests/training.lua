local files = require("training.files")
local h = require("tests._helpers")
local solution = require("training.solution")

local function hurry()
  rules.bots.demo.think, rules.bots.demo.tap, rules.bots.demo.finesse = 0, 0, false
end

---Has the bot press the keys for each puzzle's own solution, and fails unless that solves it at the first try.
local function play_each(t, puzzles, change)
  local tries, solved = require("training.tries"), t.watch("solved")
  for number, puzzle in ipairs(puzzles) do
    local name = ("%d, %s"):format(number, puzzle.title)
    tries.begin(change(puzzle))
    t.ok(state.try.plan, "the solution can be followed: " .. name)
    t.wait_until(function() return solved[number] or state.try.retry_timer end, 10)
    t.ok(solved[number] and #tries.steps_left(state.try) == 0, "solved: " .. name)
  end
end

-- Nothing must move on to another puzzle while these tests choose them.
local function stay()
  hurry()
  on("solved", function() state.try.is_solved = nil end, 100)
end

local function in_book(name, body)
  test(name, { mode = "puzzle_book", demo = true, setup = stay }, function(t)
    state.picker = nil
    body(t)
  end)
end

in_book("every puzzle of the book is solved by its solution", function(t)
  local puzzles, titles = files.read("book"), {}
  t.ok(#puzzles >= 50)
  for _, puzzle in ipairs(puzzles) do
    t.ok(not titles[puzzle.title], "stars are kept by title")
    titles[puzzle.title] = true
  end
  play_each(t, puzzles, files.copy)
end)

for _, name in ipairs { "spins", "all_clears", "openers" } do
  in_book(
    "every drill is solved by its solution: " .. name,
    function(t) play_each(t, files.read(name, "drills"), files.copy) end
  )
  in_book("and in a mirror: " .. name, function(t) play_each(t, files.read(name, "drills"), solution.mirrored) end)
end

for _, mode in ipairs { "spins", "all_clears", "openers" } do
  test("the bot makes a streak in " .. mode, { mode = mode, demo = true, setup = hurry }, function(t)
    t.wait_until(function() return state.drill.solved == 15 end)
    t.draw()
    t.equal({ state.drill.streak, save.get("best_streak_" .. mode) }, { 15, 15 })
  end)
end

test("a puzzle's file is written as it is read", function(t)
  local text = "puzzle: A\ntip: Turn.\nqueue: T I\nlines: 2\nby: spin\nsolution: T down 1 1, I up 1 3\n...#\n#.##\n"
  t.equal(files.write(files.parse(text, "x")), text)
  t.equal(files.write(files.parse(text:gsub("spin", "SPIN"):gsub("T down 1 1,", " t  Down 1 1 ,"), "x")), text)
end)

for message, line in pairs { ["x:2: by must be"] = "by: luck", ["x:2: a step is"] = "solution: T aside 1 1" } do
  test("refused: " .. message, { fails = message }, function() files.parse("puzzle: A\n" .. line, "x") end)
end

local BOOK = { mode = "puzzle_book" }

local function open_first(t)
  t.ticks(1)
  t.press("ui_confirm")
  t.wait_until(function() return h.well().piece end)
end

local function stars() return save.get("puzzle_stars", {})["book: Upside down"] end

test("the first try earns three stars, and the next puzzle follows", BOOK, function(t)
  open_first(t)
  h.play(t, "rotate_180 hard_drop")
  t.equal({ stars(), save.get("puzzles_solved") }, { 3, 1 })
  t.wait(2)
  t.equal(state.try.puzzle.title, "Hook")
  t.press("choose_puzzle")
  t.draw()
  t.equal({ state.picker.items[1].stars, state.picker.items[2].stars, state.picker.chosen }, { 3, 0, 2 })
end)

test("a failed try can be undone, for two stars", BOOK, function(t)
  open_first(t)
  local before = h.stack()
  h.play(t, "hard_drop undo")
  t.equal({ h.stack(), h.well().piece.name }, { before, "T" })
  h.play(t, "rotate_180 hard_drop")
  t.equal(stars(), 2)
end)

test("left alone, a failed try is set out again", BOOK, function(t)
  open_first(t)
  local before = h.stack()
  t.press("hard_drop")
  t.wait(2)
  t.equal({ h.stack(), h.well().piece.name }, { before, "T" })
end)

test("a hint takes back what was wrong, marks the place, and leaves one star", BOOK, function(t)
  open_first(t)
  h.play(t, "hard_drop show_hint")
  t.draw()
  t.equal(solution.step_of(h.well().advised_place), { name = "T", turn = 3, column = 4, row = 1 })
  h.play(t, "rotate_180 hard_drop")
  t.equal(stars(), 1)
end)

test("where a spin is asked for, a plain clear does not count", BOOK, function(t)
  local solved = t.watch("solved")
  state.picker = nil
  require("training.tries").begin {
    title = "",
    lines = 2,
    by = "spin",
    queue = { "T" },
    rows = { "###...####", "####.#####" },
  }
  t.ticks(1)
  h.play(t, "rotate_180 hard_drop")
  t.equal({ h.well().lines, #solved }, { 2, 0 })
end)

test("undo brings back the stack, the hold, the score and the deal", { mode = "practice" }, function(t)
  local well, seen = h.well(), {}
  local function now() return { h.stack(), well.piece.name, table.concat(well.queue), well.held or "", state.score } end
  for piece = 1, 9 do
    seen[piece] = now()
    h.play(
      t,
      (piece % 3 == 0 and "hold " or "") .. (piece % 2 == 0 and "left left left" or "right right right") .. " hard_drop"
    )
  end
  local last = now()
  for piece = 9, 1, -1 do
    t.press("undo")
    t.equal(now(), seen[piece], "before piece " .. piece)
  end
  t.press("undo")
  t.equal(now(), seen[1], "there is nothing more to undo")
  for piece = 1, 9 do
    h.play(
      t,
      (piece % 3 == 0 and "hold " or "") .. (piece % 2 == 0 and "left left left" or "right right right") .. " hard_drop"
    )
  end
  t.equal(now(), last, "the same pieces come again")
end)

test("undo brings back a cleared line", { mode = "practice" }, function(t)
  local well = h.begin(t, { "###....###" }, "IO")
  h.play(t, "hard_drop undo")
  t.equal({ h.stack(), well.lines, well.piece.name }, { { "###....###" }, 0, "I" })
end)

test(
  "in an opener, a piece in the wrong place comes back",
  { mode = "openers", options = { opener = "TKI" } },
  function(t)
    t.ticks(1)
    local name = h.well().piece.name
    h.play(t, "rotate_cw right hard_drop")
    t.equal({ state.try.puzzle.title, h.stack(), h.well().piece.name, state.try.slips }, { "TKI", {}, name, 1 })
  end
)

---Sets a mark for the finesse drill, with the keys that it should show.
local function mark(t, name, step)
  local well = h.begin(t, {}, name .. name)
  well.advised_place = solution.place_of(step)
  local keys = {}
  for index, press in ipairs(require("play.finesse").presses(well, well.advised_place)) do
    keys[index] = (press.is_held and "hold " or "") .. press.move
  end
  return table.concat(keys, ", ")
end

test("finesse knows the fewest keys", { mode = "finesse" }, function(t)
  t.equal(mark(t, "O", { name = "O", turn = 1, column = 5, row = 1 }), "")
  t.equal(mark(t, "O", { name = "O", turn = 1, column = 2, row = 1 }), "hold left, right")
  t.equal(mark(t, "T", { name = "T", turn = 3, column = 4, row = 1 }), "rotate_180")
  t.equal(mark(t, "J", { name = "J", turn = 2, column = 1, row = 1 }), "rotate_cw, hold left")
end)

test("the finesse drill gives a piece back for a wasted press, or a wrong place", { mode = "finesse" }, function(t)
  local well = h.begin(t, { "####..####", "####..####" }, "OT")
  h.play(t, "left right hard_drop")
  t.draw()
  t.equal({ well.pieces, well.piece.name, well.notice.lines[2] }, { 0, "O", "2 presses, not 0" })
  h.play(t, "left hard_drop")
  t.equal({ well.pieces, well.notice.lines[2] }, { 0, "Off the mark" })
  t.press("hard_drop")
  t.equal({ well.pieces, well.piece.name, state.finesse.misses }, { 1, "T", 2 })
end)

test("the bot finishes the finesse drill with no miss", { mode = "finesse", demo = true }, function(t)
  local outcome = h.outcome(t, 90)
  t.equal({ outcome.won, outcome.stats.Misses }, { true, "0" })
end)

local EDITOR = { mode = "puzzle_editor" }

test("a puzzle is painted, tried, and saved with the way that it was solved", EDITOR, function(t)
  t.ticks(1)
  -- With the I brush, in the last cell of the top row: the queue is then T and I.
  t.press("ui_next")
  state.grid_editor.column, state.grid_editor.row = 10, 1
  h.play(t, "ui_confirm")
  t.draw()
  h.play(t, "ui_try")
  t.wait_until(function() return h.well().piece end)
  h.play(t, "rotate_180 left left left hard_drop")
  t.wait(2)
  t.press("ui_save")
  local text, file = t.offered()
  t.equal(file, "puzzles/mine.txt")
  t.equal(text, "puzzle: My puzzle\nqueue: T I\nlines: 2\nsolution: T down 1 1\n...#######\n#.########\n")
end)

test("the editor says what is wrong with a puzzle", EDITOR, function(t)
  t.ticks(1)
  local editor = state.grid_editor
  editor.column, editor.row = 2, 11
  h.play(t, "ui_confirm ui_try")
  t.equal({ editor.message, editor.is_trying }, { "A row is full already." })
  editor.column, editor.row = 1, 1
  h.play(t, "ui_undo ui_erase ui_save")
  t.equal({ editor.message, (t.offered()) }, { "Paint the pieces to deal in the top row." })
end)

test("a dropped file of puzzles is taken, and any other is left", function(t)
  t.equal(
    emit("assets.dropped", { name = "Hers.TXT", text = "Puzzle: A\nQueue: I\n....######" }).file,
    "puzzles/Hers.txt"
  )
  t.equal(emit("assets.dropped", { name = "maze.txt", text = "maze: A\n####" }).file, nil)
end)
