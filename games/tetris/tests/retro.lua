local h = require("tests._helpers")

local RETRO = { mode = "retro" }
local function from_level(level) return { mode = "retro", options = { start_level = level } } end
local function until_entry(t)
  return t.wait_until(function() return h.well().piece end)
end

test("pieces enter pointing down in row 20, and I, S and Z have two turns", RETRO, function(t)
  local turns = {
    I = { { 4, 20, "####" }, { 6, 22, "#/#/#/#" }, { 4, 20, "####" } },
    O = { { 5, 20, "##/##" }, { 5, 20, "##/##" } },
    S = { { 5, 20, ".##/##." }, { 6, 21, "#./##/.#" }, { 5, 20, ".##/##." } },
    Z = { { 5, 20, "##./.##" }, { 6, 21, ".#/##/#." }, { 5, 20, "##./.##" } },
    T = { { 5, 20, "###/.#." }, { 5, 21, ".#/##/.#" }, { 5, 21, ".#./###" }, { 6, 21, "#./##/#." } },
    J = { { 5, 20, "###/..#" } },
    L = { { 5, 20, "###/#.." } },
  }
  h.check_turns(t, turns)
  t.equal(h.well().board.height, 22)
end)

test("the ticks that a row takes at each level", RETRO, function(t)
  local ticks = { 48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1 }
  t.ticks(96)
  for index, expected in ipairs(ticks) do
    h.well().base_level = index - 1
    h.begin(t, {}, "I")
    t.equal(t.wait_until(function() return h.row() == 17 end), 3 * expected, "level " .. index - 1)
  end
end)

test("the first piece waits 96 ticks", RETRO, function(t) t.equal(h.ticks_until_change(t, h.row), 96 + 48) end)

test("Down ends that wait", from_level(9), function(t)
  t.press("soft_drop")
  t.equal(h.ticks_until_change(t, h.row), 6)
end)

test("auto-repeat after 16 ticks, then every 6", RETRO, function(t)
  h.begin(t, {}, "O")
  t.hold("left")
  for _, ticks in ipairs { 1, 16, 6, 6 } do
    t.equal(h.ticks_until_change(t, h.column), ticks)
  end
end)

test("auto-repeat freezes during the entry delay", RETRO, function(t)
  h.begin(t, {}, "OO")
  t.hold("left")
  t.ticks(11)
  h.put(h.well(), 1, 1, 1)
  emit("lock")
  until_entry(t)
  t.equal(h.ticks_until_change(t, h.column), 5, "10 ticks before the lock, and 6 from the entry on")
end)

test("a blocked shift charges it fully", RETRO, function(t)
  local well = h.begin(t, h.rows("...#......", 20), "O")
  t.hold("left")
  t.ticks(2)
  emit("arrange", { rows = {} })
  t.ticks(1)
  t.equal(h.seen(well)[1], 4)
end)

test("no kicks, hold, hard drop or lock delay", from_level(9), function(t)
  local well = h.begin(t, {}, "IO")
  h.play(t, "rotate_cw right right right right rotate_cw hold hard_drop rotate_180")
  t.equal({ h.seen(), well.held }, { { 10, 22, "#/#/#/#" } })
  t.wait_until(function() return h.row() == 4 end)
  t.equal(t.wait_until(function() return well.pieces == 1 end), 6)
end)

test("a soft drop is a row in 2 ticks, scores if held to the lock, and needs a fresh press", RETRO, function(t)
  local well = h.begin(t, {}, "IOO")
  h.play(t, "soft_drop soft_drop soft_drop")
  t.hold("soft_drop")
  t.equal(t.wait_until(function() return well.pieces == 1 end), 3 + 2 * 19)
  t.equal(state.score, 19)
  until_entry(t)
  t.equal(h.ticks_until_change(t, h.row), 48)
end)

test("the first row of a soft drop comes on the third tick", RETRO, function(t)
  h.begin(t, {}, "O")
  t.hold("soft_drop")
  for _, ticks in ipairs { 3, 2, 2 } do
    t.equal(h.ticks_until_change(t, h.row), ticks)
  end
  t.ticks(1)
  t.release("soft_drop")
  t.equal(h.ticks_until_change(t, h.row), 47, "gravity counts its 48 from the last row")
end)

test("rows that were soft-dropped before the last press score nothing", RETRO, function(t)
  local well = h.begin(t, {}, "IO")
  t.hold("soft_drop")
  t.ticks(7)
  t.release("soft_drop")
  t.ticks(1)
  t.hold("soft_drop")
  t.wait_until(function() return well.pieces == 1 end)
  t.equal(state.score, 19 - 3)
end)

test("a soft drop never adds a second row to gravity's in one tick", RETRO, function(t)
  h.well().base_level = 29
  t.press("soft_drop")
  h.begin(t, {}, "O")
  t.hold("soft_drop")
  t.ticks(10)
  t.equal(h.row(), 10)
end)

test("Down for one tick or two moves nothing and locks nothing", RETRO, function(t)
  for _, y in ipairs { 10, 1 } do
    local well = h.begin(t, {}, "OO")
    h.put(well, 1, 1, y)
    for ticks = 0, 2 do
      t.hold("soft_drop")
      t.ticks(ticks)
      t.release("soft_drop")
      t.ticks(3)
      t.equal({ well.pieces, well.piece.y }, { 0, y })
    end
  end
  t.hold("soft_drop")
  t.equal(t.wait_until(function() return h.well().pieces == 1 end), 3)
end)

for _, keys in ipairs { { "soft_drop", "left" }, { "right", "soft_drop" } } do
  test(("%s with %s neither shifts nor drops"):format(keys[1], keys[2]), RETRO, function(t)
    h.begin(t, {}, "O")
    t.hold(keys[1])
    t.hold(keys[2])
    t.ticks(40)
    t.equal({ h.column(), h.row() }, { 5, 20 })
  end)
end

test("Left ends a soft drop and its points, until Down is pressed afresh", RETRO, function(t)
  local well = h.begin(t, {}, "O")
  t.hold("soft_drop")
  t.ticks(4)
  t.press("left")
  t.ticks(30)
  t.equal({ h.column(), h.row(), well.piece.held_rows }, { 5, 19, 0 })
end)

test("Down freezes auto-repeat, which then carries on where it was", RETRO, function(t)
  h.begin(t, {}, "O")
  t.hold("left")
  t.ticks(11)
  t.hold("soft_drop")
  t.ticks(20)
  t.equal({ h.column(), h.row() }, { 4, 20 })
  t.release("soft_drop")
  t.equal(h.ticks_until_change(t, h.column), 6)
end)

test("a thumb may roll between Down and Left within a tick", RETRO, function(t)
  h.begin(t, {}, "O")
  t.hold("soft_drop")
  t.ticks(1)
  t.hold("left")
  t.release("soft_drop")
  t.ticks(1)
  t.equal(h.column(), 4)
  t.hold("soft_drop")
  t.release("left")
  t.equal(h.ticks_until_change(t, h.row), 3)
end)

test("the demo holds Down, since a tap would do nothing", { mode = "retro", demo = true }, function(t)
  t.wait_until(function() return h.well().lines >= 10 end)
end)

test("the entry delay grows with the height of the lock", RETRO, function(t)
  for row, ticks in ipairs { 10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18, 18, 18 } do
    h.put(h.begin(t, {}, "OO"), 1, 1, row)
    emit("lock")
    t.equal(until_entry(t), ticks, "row " .. row)
  end
end)

test("a clear adds 17 to 20 ticks", RETRO, function(t)
  local seen = {}
  for phase = 0, 3 do
    t.wait_until(function() return run.tick % 4 == phase end)
    h.clear(t, 1)
    seen[until_entry(t) - 10] = true
  end
  t.equal(seen, { [17] = true, [18] = true, [19] = true, [20] = true })
end)

test("points go by the level after the clear", RETRO, function(t)
  for lines, points in ipairs { 40, 100, 300, 1200 * 2 } do
    t.equal(h.clear(t, lines).points, points)
  end
end)

for start, first in pairs { [0] = 10, [5] = 60, [9] = 100, [12] = 100, [15] = 100, [18] = 130, [19] = 140 } do
  test(("from level %d the first rise is at %d lines"):format(start, first), from_level(start), function(t)
    for _, case in ipairs { { 0, 0 }, { first - 1, 0 }, { first, 1 }, { first + 9, 1 }, { first + 10, 2 } } do
      h.well().lines = case[1]
      t.ticks(1)
      t.equal(h.well().level, start + case[2])
    end
  end)
end

test("the game is over when a piece locks overlapping, not when it enters", from_level(9), function(t)
  local well = h.begin(t, h.rows("....##....", 20), "O")
  t.equal(well.result, nil)
  t.wait_until(function() return well.pieces == 1 end)
  t.equal(well.result, "lost")
end)
