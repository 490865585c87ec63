local h = require("tests._helpers")

local MASTER = { mode = "master" }
local function until_entry(t)
  return t.wait_until(function() return h.well().piece end)
end

test("pieces enter in row 20, and their turns rest on the bottom of the box", MASTER, function(t)
  local turns = {
    I = { { 4, 20, "####" }, { 6, 21, "#/#/#/#" }, { 4, 20, "####" } },
    O = { { 5, 20, "##/##" } },
    S = { { 4, 20, ".##/##." }, { 4, 21, "#./##/.#" }, { 4, 20, ".##/##." } },
    Z = { { 4, 20, "##./.##" }, { 5, 21, ".#/##/#." }, { 4, 20, "##./.##" } },
    T = { { 4, 20, "###/.#." }, { 4, 21, ".#/##/.#" }, { 4, 20, ".#./###" }, { 5, 21, "#./##/#." } },
    J = { { 4, 20, "###/..#" }, { 4, 21, ".#/.#/##" }, { 4, 20, "#../###" } },
    L = { { 4, 20, "###/#.." }, { 4, 21, "##/.#/.#" }, { 4, 20, "..#/###" } },
  }
  h.check_turns(t, turns)
  t.equal(h.well().board.height, 21)
end)

test("turns kick right, then left, but not I, nor past the centre column", MASTER, function(t)
  local cases = {
    { "T", { "..........", "..........", "...#......" }, 4 }, -- fits in place
    { "S", { "...#......", "..........", ".........." }, 5 },
    { "Z", { ".....##...", "..........", ".........." }, 3 },
    { "T", { "....#.....", "..........", ".........." }, false },
    { "L", { "....#.....", "..........", ".........." }, false },
    { "L", { "...#......", "..........", "....#....." }, 5 }, -- a side cell is read first
    { "J", { "..........", "..........", "....#....." }, false },
    { "I", { ".....#....", "..........", "..........", ".........." }, false },
  }
  for number, case in ipairs(cases) do
    local well = h.begin(t, case[2], case[1])
    h.put(well, 1, 4, 1)
    t.press("rotate_cw")
    t.equal(well.piece.turn == 2 and well.piece.x, case[3], "case " .. number)
  end
end)

test("gravity follows its table", MASTER, function(t)
  local speeds = [[0:4 30:6 35:8 40:10 50:12 60:16 70:32 80:48 90:64 100:80 120:96 140:112 160:128 170:144 200:4 220:32
    230:64 233:96 236:128 239:160 243:192 247:224 251:256 300:512 330:768 360:1024 400:1280 420:1024 450:768]]
  local before
  for level, speed in speeds:gmatch("(%d+):(%d+)") do
    t.near(rules.gravity(tonumber(level)) * 60, 256 / speed, 1e-9, "ticks a row at " .. level)
    if before then t.near(rules.gravity(level - 1) * 60, 256 / before, 1e-9, "ticks a row below " .. level) end
    before = speed
  end
  for level, ticks in pairs { [0] = 640, [100] = 32, [251] = 10, [300] = 5, [500] = 0 } do
    h.well().base_level = level
    h.begin(t, {}, "I")
    t.equal(t.wait_until(function() return h.row() <= 10 end), ticks, "ten rows at level " .. level)
  end
end)

-- A J lies across a gap, with its foot on the far side. Turned, it is two wide and right over the gap.
local function across_a_gap(t)
  h.well().base_level = 500
  h.begin(t, h.rows("###..####.", 4), "JO")
  t.equal(h.seen(), { 4, 6, "###/..#" })
end

test("at instant gravity, a turn alone falls into the gap", MASTER, function(t)
  across_a_gap(t)
  t.press("rotate_cw")
  t.equal(h.seen(), { 4, 3, ".#/.#/##" })
end)

for _, keys in ipairs { { "rotate_cw", "left" }, { "left", "rotate_cw" } } do
  test(table.concat(keys, ", ") .. " in one tick cross the gap", MASTER, function(t)
    across_a_gap(t)
    local turns = t.watch("turn")
    for _, key in ipairs(keys) do
      t.tap(key)
    end
    t.ticks(1)
    t.equal(turns[1].x, 4, "the turn comes before the shift")
    t.equal(h.seen(), { 3, 7, ".#/.#/##" })
  end)
end

test("Down locks the piece only after that tick's turn and shift", MASTER, function(t)
  across_a_gap(t)
  t.hold("soft_drop")
  t.tap("left")
  t.press("rotate_cw")
  t.equal({ table.unpack(h.stack(), 1, 3) }, { "...#......", "...#......", "..##......" })
end)

test("a turn crosses the gap with auto-repeat too", MASTER, function(t)
  t.hold("left")
  t.ticks(20)
  h.well().base_level = 500
  local well = h.begin(t, h.rows("###..####.", 4), "JO")
  h.put(well, 1, 4, 5)
  t.press("rotate_cw")
  t.equal(h.seen(), { 3, 7, ".#/.#/##" })
end)

test("gravity follows a repeated shift within the same tick", MASTER, function(t)
  t.hold("left")
  t.ticks(20)
  for level, rows in pairs { [251] = 1, [330] = 3, [500] = 4 } do
    h.well().base_level = level
    local well = h.begin(t, h.rows("###..####.", 4), "OO")
    h.put(well, 1, 5, 5)
    t.ticks(1)
    t.equal(h.seen(), { 4, 6 - rows, "##/##" }, "level " .. level)
  end
end)

test("the demo plays at instant gravity", { mode = "master", demo = true }, function(t)
  h.well().base_level = 500
  t.wait_until(function() return h.well().lines >= 20 end, 120)
end)

test("30 ticks of lock delay, restarted only by falling", MASTER, function(t)
  h.well().base_level = 500
  local well = h.begin(t, { "....##...." }, "OO")
  t.ticks(20)
  h.play(t, "left left")
  t.equal(h.row(), 2)
  h.play(t, "left rotate_cw right")
  t.equal(t.wait_until(function() return well.pieces == 1 end), 27)
end)

test("Down locks a grounded piece, and there is no hard drop or hold", MASTER, function(t)
  local well = h.begin(t, {}, "IO")
  h.play(t, "hard_drop hold")
  t.hold("soft_drop")
  t.equal(t.wait_until(function() return well.pieces == 1 end), 19)
  t.equal(h.stack(), { "...####..." })
end)

test("entry takes 30 ticks, and 41 more after a clear", MASTER, function(t)
  h.clear(t, 0)
  t.equal(until_entry(t), 30)
  h.clear(t, 1)
  t.equal(until_entry(t), 71)
end)

test("a turn held meanwhile applies on entry, with no kick", MASTER, function(t)
  t.hold("rotate_ccw")
  t.equal(h.seen(h.begin(t, {}, "T")), { 5, 21, "#./##/#." })
  t.equal(h.seen(h.begin(t, { "...#......", table.unpack(h.rows("..........", 20)) }, "S")), { 4, 20, ".##/##." })
end)

test("auto-repeat after 15 ticks, then every tick", MASTER, function(t)
  h.begin(t, {}, "O")
  t.hold("left")
  for _, ticks in ipairs { 1, 15, 1, 1 } do
    t.equal(h.ticks_until_change(t, h.column), ticks)
  end
end)

test("the level rises with each piece and line, but only lines pass x99 and 998", MASTER, function(t)
  local well = h.well()
  until_entry(t)
  t.equal(well.level, 0)
  for _, case in ipairs { { 0, 0, 1 }, { 10, 2, 13 }, { 98, 0, 99 }, { 99, 0, 99 }, { 99, 1, 101 }, { 998, 0, 998 } } do
    well.base_level = case[1] - well.lines
    h.clear(t, case[2])
    until_entry(t)
    t.equal(well.level, case[3], ("%d lines at level %d"):format(case[2], case[1]))
  end
  h.clear(t, 4)
  t.equal({ well.level, h.outcome(t).won }, { 999, true })
end)

test("the score", MASTER, function(t)
  t.equal(h.clear(t, 4).points, 1 * 4 * 7, "level 0")
  t.equal(h.clear(t, 2).points, 2 * 2 * 9, "level 5")
  t.equal(h.clear(t, 1, { emptied = true }).points, 3 * 1 * 9 * 4, "level 8")
  h.clear(t, 0)
  until_entry(t)
  h.play(t, "soft_drop soft_drop soft_drop")
  t.equal(h.clear(t, 1).points, (3 + 3) * 1 * 1, "level 11")
end)

test("the ghost goes at level 100, and a piece that enters overlapping ends the game", MASTER, function(t)
  local well = h.begin(t, {}, "O")
  local x, y = well.view:corner(5, 1)
  for level, has_ghost in pairs { [99] = true, [100] = false } do
    well.base_level = level
    t.ticks(1)
    t.draw()
    t.equal(t.pixel(x + 8, y + 8) ~= t.pixel(x - 24, y + 8), has_ghost)
  end
  emit("arrange", { rows = h.rows("....#.....", 19), queue = { "O" } })
  t.ticks(1)
  t.equal(well.result, "lost")
end)
