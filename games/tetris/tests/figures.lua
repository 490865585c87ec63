-- What each mode counts and shows beside its well.

local figures = require("draw.figures")

local h = require("tests._helpers")

local function shown()
  local large, small = figures.choose(h.well():ask_status().rows, 5)
  local labels = {}
  for _, row in ipairs(table.move(small, 1, #small, #large + 1, large)) do
    table.insert(labels, row.label)
  end
  return labels
end

local function figure(label)
  for _, row in ipairs(h.well():ask_status().rows) do
    if row.label == label then return row.figure end
  end
end

local labels
local function note_labels()
  on("draw", function() labels = shown() end)
end

test(
  "a mode shows its own figures, and a mod's",
  { mode = "sprint", mods = { "shovel" }, setup = note_labels },
  function(t)
    t.draw()
    t.equal(labels, { "Time", "Lines left", "Pieces/s", "Keys/piece", "Faults", "Digs" })
  end
)

for _, lines in ipairs { 20, 100 } do
  test("a sprint of " .. lines, { mode = "sprint", options = { sprint_lines = lines } }, function(t)
    h.well().lines = lines - 2
    h.clear(t, 1)
    t.equal(h.well().result, nil)
    h.clear(t, 1)
    t.equal(h.well().result, "won")
  end)
end

test("a sprint has a split at each quarter", { mode = "sprint", options = { sprint_lines = 20 } }, function(t)
  for _ = 1, 4 do
    h.clear(t, 4)
    t.wait(1)
  end
  t.equal(
    h.well().mode_memory.splits,
    { 1, 2, 3 },
    "5 lines come with the second tetris, 10 with the third and 15 with the fourth"
  )
end)

test("keys a piece", { mode = "sprint" }, function(t)
  h.begin(t, {}, "OOO")
  h.play(t, "left left hard_drop rotate_cw hard_drop")
  t.equal(figure("Keys/piece"), "2.50")
end)

test("the finish line stands on the last row to clear", { mode = "sprint" }, function(t)
  h.well().lines = 35
  t.draw()
  local x, y = h.well().view:corner(1, 5)
  t.equal({ t.pixel(x, y - 1), t.pixel(x + 4, y - 1) }, { "#000000", "#ffffff" })
end)

test("a dig of 18 rows shows ten at a time", { mode = "dig", demo = true, options = { dig_rows = 18 } }, function(t)
  local rises = t.watch("garbage")
  t.equal({ #h.stack(), figure("Rows left") }, { 10, 18 })
  t.equal(h.outcome(t).won, true)
  t.equal({ #rises, h.well().lines >= 18 }, { 8, true })
end)

test("retro counts the drought and the tetris rate", { mode = "retro" }, function(t)
  local well = h.begin(t, {}, "IOTSZ")
  h.clear(t, 4)
  h.clear(t, 1)
  t.wait_until(function() return well.piece end)
  t.equal(well.mode_memory.drought, 2)
  emit("lose")
  t.equal(h.outcome(t).stats["Tetris rate"], "80%")
end)

test("retro has other colours at each of ten levels", { mode = "retro" }, function(t)
  local well, seen = h.begin(t, { "J........." }, "O"), {}
  local x, y = well.view:corner(1, 1)
  for level = 0, 9 do
    well.level = level
    t.draw()
    t.ok(not seen[t.pixel(x + 9, y + 9)], "level " .. level)
    seen[t.pixel(x + 9, y + 9)] = true
  end
end)

test("master's grades go by points", { mode = "master" }, function(t)
  for points, grade in pairs { [0] = "9", [399] = "9", [400] = "8", [15999] = "1", [16000] = "S1", [999999] = "S9" } do
    h.well().score = points
    t.equal((require("shared.grades").of(h.well())), grade)
  end
end)

---Clears a line that brings the well to this level, at this time and with at least these points.
local function reach(t, level, seconds, points)
  local well = h.well()
  t.wait_until(function() return well.piece end)
  state.score, well.score, well.earlier_seconds = points, points, seconds - well:round_seconds()
  well.base_level = level - 1 - well.lines
  h.clear(t, 1)
end

for grade, second_trial in pairs { GM = 449, S9 = 451 } do
  test(("level 500 after %d s ends in %s"):format(second_trial, grade), { mode = "master" }, function(t)
    reach(t, 300, 250, 12000)
    reach(t, 500, second_trial, 40000)
    reach(t, 999, 800, 126000)
    t.equal(h.outcome(t).stats.Grade, grade)
  end)
end

test("master times each hundred levels", { mode = "master" }, function(t)
  reach(t, 100, 60, 0)
  reach(t, 150, 80, 0)
  reach(t, 201, 130, 0)
  local ends = require("shared.grades").section_ends(h.well())
  t.equal(#ends, 2)
  t.near(ends[2] - ends[1], 70, 0.001)
end)

test("a bot is heard, more softly than the player", { mode = "versus" }, function(t)
  local volume = require("lib.events").volume
  t.ok(volume { player = 2 } > 0 and volume { player = 2 } < volume { player = 1 })
end)
