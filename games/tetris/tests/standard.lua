local h = require("tests._helpers")

test("pieces enter flat side down in row 21, and drop a row at once", function(t)
  local places = {
    I = { 4, 20, "####" },
    O = { 5, 21, "##/##" },
    T = { 4, 21, ".#./###" },
    S = { 4, 21, ".##/##." },
    Z = { 4, 21, "##./.##" },
    J = { 4, 21, "#../###" },
    L = { 4, 21, "..#/###" },
  }
  for name, place in pairs(places) do
    t.equal(h.seen(h.begin(t, {}, name)), place, name)
  end
  t.equal({ h.well().board.width, h.well().board.height }, { 10, 40 })
  t.equal(h.seen(h.begin(t, h.rows("....#.....", 20), "I")), { 4, 21, "####" }, "with no room to drop")
end)

test("a row takes the seconds of the formula, with no drift", function(t)
  -- Ten rows, in ticks: 600 × (0.8 − 0.007 × (level − 1)) ^ (level − 1), worked out apart.
  for level, ticks in pairs { [1] = 600, [2] = 476, [5] = 213, [10] = 38, [15] = 4 } do
    h.well().base_level = level
    h.begin(t, {}, "I")
    t.equal(t.wait_until(function() return h.row() <= 10 end), ticks, "level " .. level)
  end
end)

test(
  "gravity is instant from level 19",
  { options = { start_level = 19 } },
  function(t) t.equal(h.seen(h.begin(t, {}, "I")), { 4, 1, "####" }) end
)

test("a change of speed takes effect within the row that is falling", function(t)
  local well = h.begin(t, {}, "I")
  t.ticks(29)
  well.base_level = 5
  t.near(h.ticks_until_change(t, h.row), 1 + 21.3 / 2, 1.5, "half a row at level 5")
end)

test("the level rises every ten lines", { options = { start_level = 3 } }, function(t)
  local rises = t.watch("level_up")
  for _, step in ipairs { { 4, 3 }, { 4, 3 }, { 1, 3 }, { 1, 4 }, { 4, 4 }, { 4, 4 }, { 3, 5 } } do
    h.clear(t, step[1])
    t.equal(h.well().level, step[2])
  end
  t.equal(#rises, 2)
end)

test("a grounded piece locks after half a second", function(t)
  local well = h.begin(t, {}, "OO")
  t.wait_until(function() return h.row() == 2 end)
  t.equal(t.wait_until(function() return well.pieces == 1 end), 30)
end)

local function wiggle(t, count)
  for move = 1, count do
    t.ticks(9)
    t.press(move % 2 == 0 and "left" or "right")
  end
end

test("fifteen moves restart the lock delay, and the sixteenth does not", function(t)
  local well = h.begin(t, h.rows("#########.", 19), "OO")
  wiggle(t, 16)
  t.equal(t.wait_until(function() return well.pieces == 1 end), 20)
end)

test("a new lowest row refills the fifteen", function(t)
  local well = h.begin(t, { "...####...", table.unpack(h.rows("#########.", 18)) }, "OO")
  wiggle(t, 12)
  h.play(t, "left left left soft_drop left")
  t.equal(h.seen(), { 1, 20, "##/##" })
  t.press("right")
  t.press("left")
  for _ = 1, 12 do
    t.ticks(19)
    t.press(h.column() == 1 and "right" or "left")
  end
  t.equal(well.pieces, 0)
  t.equal(t.wait_until(function() return well.pieces == 1 end), 30)
end)

test("the last reset does not lock a piece in mid-air", function(t)
  for moves = 14, 16 do
    local well = h.begin(t, h.rows("....#.....", 19), "OO")
    local pieces = well.pieces
    for _ = 1, moves do
      t.press("rotate_cw")
    end
    t.press("right")
    t.wait_until(function() return well.pieces > pieces end)
    t.equal(well.board:heights()[6], 2, "the O's top, after " .. moves .. " turns and a step off the tower")
  end
end)

test("hold swaps once for each piece", function(t)
  local well = h.begin(t, {}, "TIOS")
  h.play(t, "rotate_cw left hold")
  t.equal({ well.piece.name, well.held }, { "I", "T" })
  t.press("hold")
  t.equal({ well.piece.name, well.held }, { "I", "T" })
  h.play(t, "hard_drop hold")
  t.equal({ h.seen(), well.held, well.queue }, { { 4, 21, ".#./###" }, "O", { "S" } })
end)

test("holding the hold key swaps once", function(t)
  local well = h.begin(t, {}, "TIOS")
  t.hold("hold")
  t.wait(1)
  t.press("hard_drop")
  t.wait(1)
  t.equal({ well.piece.name, well.held }, { "O", "T" })
end)

test("hold at instant gravity puts the new piece on the stack", { options = { start_level = 20 } }, function(t)
  h.begin(t, h.rows("#########.", 3), "TI")
  t.tap("hold")
  t.press("left")
  t.equal(h.seen(), { 3, 4, "####" })
end)

test("a hard drop just after a piece locks by itself spares the next", function(t)
  local well = h.begin(t, h.rows("###.......", 19), "OOOO")
  h.put(well, 1, 1, 20)
  t.wait_until(function() return well.pieces == 1 end)
  t.ticks(3)
  t.press("hard_drop")
  t.equal(well.pieces, 1)
  t.ticks(10)
  h.play(t, "hard_drop hard_drop")
  t.equal(well.pieces, 3, "later ones count, however close together")
end)

test("the game is over when a new piece overlaps", function(t)
  local well = h.begin(t, h.rows("....##....", 19), "OO")
  t.press("hard_drop")
  t.equal(well.result, "lost")
  t.equal(h.outcome(t).won, false)
end)

test("the game is over when a piece locks wholly above row 20", function(t)
  for height, result in pairs { [19] = "playing", [20] = "lost" } do
    local well = h.begin(t, h.rows("##........", height), "OO")
    h.put(well, 1, 1, height + 1)
    t.press("hard_drop")
    t.equal(well.result or "playing", result)
  end
end)

test("clears add to the lifetime record", function(t)
  save.set("lines", 100)
  h.clear(t, 4)
  h.clear(t, 2)
  t.equal({ save.get("lines"), save.get("tetrises"), save.get("best_combo") }, { 106, 1, 1 })
end)

test("the results show the run's figures", function(t)
  local well = h.begin(t, {}, "OOOOO")
  t.ticks(118)
  h.play(t, "hard_drop hard_drop")
  emit("lose", { player = well.player })
  local stats = h.outcome(t).stats
  t.equal({ stats["Time"], stats["Pieces a second"], stats["Lines"] }, { "0:02.00", "1.00", "0" })
end)

local function colour_at(t, column, row)
  local x, y = h.well().view:corner(column, row)
  t.draw()
  return t.pixel(x + 8, y + 8)
end

for _, ghost in ipairs { true, false } do
  test("the ghost option: " .. tostring(ghost), { options = { ghost = ghost } }, function(t)
    h.begin(t, {}, "O")
    t.equal(colour_at(t, 5, 20), rules.palette.yellow)
    t.equal(colour_at(t, 5, 1) ~= colour_at(t, 1, 1), ghost)
  end)
end

for _, previews in ipairs { 0, 1, 5, 6 } do
  test("the previews option: " .. previews, { options = { previews = previews } }, function(t)
    h.begin(t, {}, "TOOOOOOO")
    t.draw()
    local view, cells, was_yellow = h.well().view, 0, false
    for y = 0, 220 do
      local is_yellow = t.pixel(view.x + view.width + 59, y) == rules.palette.yellow
      cells, was_yellow = cells + (is_yellow and not was_yellow and 1 or 0), is_yellow
    end
    t.equal(cells, 2 * previews, "cells in a line down the previews")
  end)
end
