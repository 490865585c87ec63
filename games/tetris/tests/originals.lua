local h = require("tests._helpers")

local BITMASK, BROWSER = { mode = "bitmask" }, { mode = "browser" }

---The falling piece as a 4×4 mask, in a box whose top-left cell is given.
local function mask(left, top)
  local bits = 0
  for _, cell in ipairs(h.well():cells()) do
    bits = bits | 0x8000 >> (4 * (top - cell.y) + cell.x - left)
  end
  return ("%04x"):format(bits)
end

local function pixel_in(t, column, row, dx, dy)
  local x, y = h.well().view:corner(column, row)
  t.draw()
  return t.pixel(x + dx, y + dy)
end

test("bitmask: pieces enter in any turn, in columns 4-7 of the top four rows, and Up steps on", BITMASK, function(t)
  local lists = {
    O = "6600",
    I = "2222 0f00",
    Z = "c600 2640",
    S = "6c00 4620",
    L = "4460 02e0 6220 0740",
    J = "2260 0e20 6440 4700",
    T = "2620 0720 2320 2700",
  }
  t.equal({ h.well().board.width, h.well().board.height }, { 10, 22 })
  for name, list in pairs(lists) do
    local firsts = {}
    for _ = 1, 40 do
      h.begin(t, {}, name)
      local first = mask(4, 22)
      firsts[first] = true
      t.press("rotate_cw")
      t.equal(mask(4, 22), (list .. " " .. list):match(first .. " (%x+)"), name .. " after " .. first)
    end
    for turn in list:gmatch("%x+") do
      t.ok(firsts[turn], "some piece enters as " .. turn)
    end
  end
end)

test("bitmask: a row every 400 ms, and Down moves one row or locks", BITMASK, function(t)
  local well = h.begin(t, h.rows("#########.", 16), "OO")
  t.equal({ h.ticks_until_change(t, h.row), h.ticks_until_change(t, h.row) }, { 24, 24 })
  h.play(t, "soft_drop soft_drop")
  t.equal({ h.row(), well.pieces }, { 18, 0 })
  t.press("soft_drop")
  t.equal({ well.pieces, state.score }, { 1, 0 })
end)

test("bitmask: 1, 3, 6 and 10 points", BITMASK, function(t)
  for lines, points in ipairs { 1, 3, 6, 10 } do
    t.equal(h.clear(t, lines).points, points)
  end
end)

test("bitmask: over when the second row from the top is not empty", BITMASK, function(t)
  for _, case in ipairs { { 18, "playing" }, { 19, "lost" } } do
    local well = h.begin(t, h.rows("##........", case[1]), "OO")
    h.put(well, 1, 0, case[1] - 1)
    t.press("soft_drop")
    t.equal(well.result or "playing", case[2])
  end
end)

test("bitmask: a piece that enters overlapping may move clear, or locks there", BITMASK, function(t)
  local rows = h.rows(".....#....", 20)
  local well
  repeat
    well = h.begin(t, rows, "IO")
  until mask(4, 22) == "2222"
  t.press("right")
  t.equal({ mask(5, 22), well.result }, { "2222" })
  h.put(well, 1, 4, 19)
  t.ticks(24)
  t.equal({ well.board:heights()[6], well.result }, { 22, "lost" })
end)

test("bitmask: the falling piece is hollow, and the stack is solid", BITMASK, function(t)
  h.begin(t, { "#........." }, "O")
  t.equal({ pixel_in(t, 5, 22, 7, 7), pixel_in(t, 5, 22, 1, 7) }, { "#000000", "#99ff99" })
  t.equal({ pixel_in(t, 1, 1, 7, 7), pixel_in(t, 1, 1, 14, 14) }, { "#99ff99", "#00ff00" })
  t.equal(pixel_in(t, 5, 1, 0, 7), "#000000", "no ghost")
end)

test("browser: matrices enter at the top in column 4, and turn about their top-left corner", BROWSER, function(t)
  local turns = {
    O = { "##/##", "##/##" },
    T = { ".#/##/.#", ".#./###", "#./##/#.", "###/.#.", ".#/##/.#" },
    J = { "###/..#", ".#/.#/##", "#../###", "##/#./#." },
    L = { "..#/###", "#./#./##" },
    I = { "####", "#/#/#/#", "####" },
    Z = { "##./.##", ".#/##/#.", "##./.##" },
    S = { ".##/##.", "#./##/.#" },
  }
  t.equal({ h.well().board.width, h.well().board.height, options.previews }, { 10, 18, 1 })
  for name, pictures in pairs(turns) do
    h.begin(t, {}, name)
    for turn, picture in ipairs(pictures) do
      t.equal(h.seen(), { 4, 18, picture })
      t.press(turn % 2 == 0 and "hard_drop" or "rotate_cw")
    end
  end
end)

test("browser: a row every 100 − level hundredths of a second, or 3 with Down", BROWSER, function(t)
  h.begin(t, {}, "I")
  t.equal(t.wait_until(function() return h.row() == 8 end), 594)
  state.score = 8000
  h.begin(t, {}, "I")
  t.near(t.wait_until(function() return h.row() == 8 end), 480, 1, "level 20")
  h.begin(t, {}, "I")
  t.hold("soft_drop")
  t.ticks(1)
  t.equal(t.wait_until(function() return h.row() == 7 end), 18)
end)

test("browser: ten points a row, and level 2 at 410", BROWSER, function(t)
  for _ = 1, 10 do
    h.clear(t, 4)
  end
  t.equal({ state.score, h.well().level }, { 400, 1 })
  h.clear(t, 1)
  t.equal({ state.score, h.well().level }, { 410, 2 })
end)

test("browser: over when a new piece cannot move, and a panel slides in", BROWSER, function(t)
  local well = h.begin(t, h.rows("...##.....", 16), "O")
  t.equal(well.result, nil, "it can move sideways")
  t.equal({ pixel_in(t, 4, 1, 9, 9), pixel_in(t, 4, 1, 0, 9) }, { "#008000", "#cccccc" })
  emit("arrange", { rows = h.rows("..####....", 18), queue = { "O" } })
  t.ticks(1)
  t.equal({ well.result, pixel_in(t, 4, 9, 9, 9) }, { "lost", "#008000" })
  t.wait(1)
  t.equal(pixel_in(t, 3, 9, 9, 9), "#000000", "the panel")
end)

for _, setting in ipairs { BITMASK, BROWSER } do
  test(setting.mode .. ": no kicks, hold, hard drop or other turns", setting, function(t)
    local well = h.begin(t, {}, "IO")
    if h.seen()[3] == "####" then t.press("rotate_cw") end
    h.play(t, "right right right right right right right")
    local before = h.seen()
    h.play(t, "rotate_cw hard_drop hold left rotate_ccw rotate_180 right")
    t.equal({ h.seen(), before[1], well.pieces, well.held }, { before, 10, 0 })
  end)

  test(setting.mode .. ": held keys repeat", setting, function(t)
    local well, turns = h.begin(t, {}, "TOOO"), t.watch("turn")
    t.hold("rotate_cw")
    t.ticks(20)
    t.equal(#turns, 4, "at ticks 0, 15, 17 and 19")
    t.release("rotate_cw")
    t.hold("left")
    t.hold("soft_drop")
    t.wait(1)
    t.ok(well.pieces >= 1 and well.board:heights()[1] > 0, "it landed by the wall")
  end)
end
