local h = require("tests._helpers")

---The ticks, counted from the next as 0, in which the piece's column changes.
local function shifts_within(t, ticks)
  local found, column = {}, h.column()
  for tick = 0, ticks do
    t.ticks(1)
    if h.column() ~= column then table.insert(found, tick) end
    column = h.column()
  end
  return found
end

test("a held key moves at once, after das_ms, then every arr_ms", function(t)
  h.begin(t, {}, "O")
  t.hold("left")
  t.equal(shifts_within(t, 30), { 0, 10, 12, 14 })
end)

test("other timings", { options = { das_ms = 100, arr_ms = 50 } }, function(t)
  h.begin(t, {}, "O")
  t.hold("right")
  t.equal(shifts_within(t, 30), { 0, 6, 9, 12 })
end)

test("an arr_ms of 0 reaches the wall in one tick", { options = { arr_ms = 0 } }, function(t)
  h.begin(t, {}, "O")
  t.hold("right")
  t.equal(shifts_within(t, 30), { 0, 10 })
  t.equal(h.column(), 9)
end)

test(
  "an instant repeat at instant gravity falls into a gap",
  { options = { arr_ms = 0, start_level = 20 } },
  function(t)
    h.begin(t, h.rows("######..##", 2), "O")
    t.hold("right")
    t.ticks(12)
    t.equal(h.seen(), { 7, 2, "##/##" })
  end
)

test("auto-repeat charges during the countdown", { options = { arr_ms = 0 } }, function(t)
  t.hold("left")
  h.begin(t, {}, "O")
  t.equal(h.column(), 1)
end)

local function slow_entry() rules.entry_delay = 0.5 end
test("auto-repeat charges during the entry delay", { setup = slow_entry }, function(t)
  local well = h.begin(t, {}, "OO")
  t.press("hard_drop")
  t.hold("left")
  t.equal(t.wait_until(function() return well.piece end), 30)
  t.equal(h.column(), 4)
  t.equal(shifts_within(t, 10), { 1, 3, 5 })
end)

test("the later of left and right wins, and the other takes over when it is let go", function(t)
  h.begin(t, {}, "O")
  t.hold("left")
  t.ticks(2)
  t.hold("right")
  t.ticks(30)
  t.equal(h.column(), 9)
  t.release("right")
  t.ticks(30)
  t.equal(h.column(), 1)
end)

test("presses within one tick act in order", function(t)
  h.begin(t, {}, "IO")
  for _, action in ipairs { "left", "left", "left", "rotate_cw", "hard_drop", "right", "hard_drop" } do
    t.tap(action)
  end
  t.ticks(1)
  t.equal(h.stack(), { "..#.......", "..#.......", "..#..##...", "..#..##..." })
end)

for milliseconds, rows in pairs { [33] = 6, [100] = 2, [0] = 19 } do
  test("a soft drop of " .. milliseconds .. " ms a row", { options = { soft_drop_ms = milliseconds } }, function(t)
    local well = h.begin(t, {}, "I")
    t.hold("soft_drop")
    t.ticks(11)
    t.equal({ 20 - h.row(), well.score, well.pieces }, { rows, rows, 0 }, "rows, points and locks")
  end)
end

test("finesse counts the presses beyond the fewest", function(t)
  local cases = {
    { "O", "", 0 },
    { "O", "left left", 0 },
    { "O", "left right", 2 },
    { "O", "left left left", 1 }, -- hold left, then one tap back
    { "O", "left left left left", 3 }, -- hold left
    { "O", "rotate_cw", 1 },
    { "T", "rotate_cw rotate_cw rotate_cw", 2 },
    { "T", "rotate_cw rotate_cw", 1 }, -- a half turn
    { "S", "rotate_ccw right", 1 }, -- the other turn covers the same cells
    { "T", "soft_drop soft_drop left", 0 },
  }
  for _, case in ipairs(cases) do
    local locks = t.watch("locked")
    h.begin(t, {}, case[1])
    h.play(t, case[2] .. " hard_drop")
    t.equal(locks[1].faults, case[3], case[1] .. " " .. case[2])
  end
  t.equal(h.well().faults, 11)
end)

test("a key held to the wall is one press", function(t)
  local well = h.begin(t, {}, "T")
  t.hold("left")
  t.wait(0.5)
  t.press("hard_drop")
  t.equal({ h.stack(), well.faults }, { { ".#........", "###......." }, 0 })
end)

test("a tuck is no fault", { options = { soft_drop_ms = 0 } }, function(t)
  local well = h.begin(t, { "####......", "..........", ".........." }, "O")
  h.play(t, "soft_drop left left left left hard_drop")
  t.equal({ h.stack()[3], well.faults }, { "##........", 0 })
end)

test("with a cut, a held key waits after a new piece", { options = { das_cut_ms = 100 } }, function(t)
  h.begin(t, {}, "OO")
  t.hold("left")
  t.wait(1)
  t.press("hard_drop")
  t.equal(h.column(), 5)
  t.equal(shifts_within(t, 20), { 5, 7, 9, 11 }, "six ticks after the drop")
end)

test("and after a turn, but a tap never waits", { options = { das_cut_ms = 100 } }, function(t)
  h.begin(t, {}, "T")
  t.hold("right")
  t.ticks(11)
  t.equal(h.column(), 6)
  t.press("rotate_ccw")
  t.equal(shifts_within(t, 6), { 5 })
end)

for level, rows in pairs { [1] = 4, [5] = 9 } do
  local setting = { options = { soft_drop_factor = 6, start_level = level } }
  -- A row takes 1 s at level 1, and 0.355 s at level 5. The press itself moves one.
  test("a soft drop of six times gravity, at level " .. level, setting, function(t)
    h.begin(t, {}, "I")
    t.hold("soft_drop")
    t.ticks(32)
    t.equal(20 - h.row(), rows)
  end)
end

test("each player has their own handling", { mode = "duel", options = { ["player2.das_ms"] = 50 } }, function(t)
  for player = 1, 2 do
    h.begin(t, {}, "O", player)
  end
  t.hold("left", 1)
  t.hold("left", 2)
  t.ticks(9)
  t.equal({ h.seen(h.well(1))[1], h.seen(h.well(2))[1] }, { 4, 1 })
end)
