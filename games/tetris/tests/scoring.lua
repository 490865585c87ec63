local h = require("tests._helpers")

---Locks a T after one turn from the given place, and gives the `locked` event and the garbage sent.
local function spin(t, rows, turn, x, y, actions)
  local locks, well = t.watch("locked"), h.well()
  t.wait_until(function() return well.piece end)
  local streak, sent = well.hard_clears_in_a_row, well.sent
  h.begin(t, rows, "TOO")
  well.hard_clears_in_a_row = streak
  h.put(well, turn, x, y)
  h.play(t, actions .. " hard_drop")
  return locks[1], well.sent - sent
end

local DOUBLE = { "####......", "###...####", "####.#####" }
local TRIPLE = { "##........", "#.........", "#.########", "#..#######", "#.########" }
local MINI_DOUBLE = { ".#........", "..........", "#.........", "#..#######", "#.########" }

-- The name, points and garbage; then the rows, the T's turn, x and y, and the turn that it makes.
local SPINS = {
  { "T-spin", 400, 0, { "####......", "###...###.", "####.####." }, 2, 4, 1, "rotate_cw" },
  { "T-spin single", 800, 2, { "####......", "###...###.", "####.#####" }, 2, 4, 1, "rotate_cw" },
  { "T-spin double", 1200, 4, DOUBLE, 2, 4, 1, "rotate_cw" },
  { "T-spin triple", 1600, 6, TRIPLE, 1, 2, 3, "rotate_cw" },
  { "Mini T-spin", 100, 0, { ".########." }, 1, 1, 1, "rotate_cw" },
  { "Mini T-spin single", 200, 0, { ".#########" }, 1, 1, 1, "rotate_cw" },
  { "Mini T-spin double", 400, 1, MINI_DOUBLE, 3, 1, 3, "rotate_ccw" },
}

for _, case in ipairs(SPINS) do
  test(case[1], function(t)
    local lock, sent = spin(t, table.unpack(case, 4))
    t.equal({ lock.title, lock.points, sent }, { case[1], case[2], case[3] })
  end)
end

test("the last kick makes a mini into a full spin", function(t)
  local lock = spin(t, { "##........", "#.........", "#.########", "#..#######", "#..#######" }, 1, 2, 3, "rotate_cw")
  t.equal({ lock.title, lock.points }, { "T-spin double", 1200 })
end)

test("a T that moved after its turn is no spin", function(t)
  local lock = spin(t, { "..########", ".#########" }, 1, 0, 5, "rotate_cw")
  t.equal(lock.spin, nil, "after a fall")
  lock = spin(t, { "#.........", "..........", "#.#......." }, 3, 2, 1, "rotate_180 left")
  t.equal(lock.spin, nil, "after a shift")
end)

test("two corners are no spin", function(t)
  local lock = spin(t, { "###...####", "####.#####" }, 2, 4, 1, "rotate_cw")
  t.equal({ lock.title, lock.spin }, { "Double" })
end)

for lines, case in ipairs { { "Single", 100, 0 }, { "Double", 300, 1 }, { "Triple", 500, 2 }, { "Tetris", 800, 4 } } do
  test(case[1] .. " at level 3", { options = { start_level = 3 } }, function(t)
    local lock = h.clear(t, lines)
    t.equal({ lock.title, state.score, h.well().sent }, { case[1], 3 * case[2], case[3] })
  end)
end

for lines, points in ipairs { 100 + 800, 300 + 1200, 500 + 1800, 800 + 2000 } do
  test(
    "an all clear of " .. lines,
    function(t) t.equal({ h.clear(t, lines, { emptied = true }).points, h.well().sent }, { points, 10 }) end
  )
end

test("a back-to-back all clear of four", function(t)
  h.clear(t, 4)
  h.clear(t, 0)
  t.equal({ h.clear(t, 4, { emptied = true }).points, h.well().sent }, { 1200 + 3200, 4 + 10 })
end)

test("points go by the level before the clear", function(t)
  t.wait_until(function() return h.well().piece end)
  h.well().lines = 9
  t.equal({ h.clear(t, 1).points, h.well().level }, { 100, 2 })
end)

test("only a plain clear breaks back-to-back", { setup = function() rules.lines_per_level = 100 end }, function(t)
  h.clear(t, 4)
  h.clear(t, 0)
  local lock, sent = spin(t, DOUBLE, 2, 4, 1, "rotate_cw")
  t.equal({ lock.points, sent }, { 1800, 5 })
  t.equal(spin(t, table.unpack(SPINS[1], 4)).points, 400, "a spin that clears nothing gains nothing")
  t.equal(spin(t, table.unpack(SPINS[6], 4)).points, 300)
  h.clear(t, 1)
  t.equal(spin(t, DOUBLE, 2, 4, 1, "rotate_cw").points, 1200)
end)

test("a combo adds points and garbage", { setup = function() rules.lines_per_level = 100 end }, function(t)
  for index, garbage in ipairs { 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5 } do
    local sent = h.well().sent
    t.equal({ h.clear(t, 1).points, h.well().sent - sent }, { 100 + 50 * (index - 1), garbage })
  end
  h.clear(t, 0)
  t.equal(h.clear(t, 1).points, 100)
end)

test("drops score by the row, whatever the level", { options = { start_level = 5 } }, function(t)
  h.begin(t, {}, "II")
  h.play(t, "soft_drop soft_drop soft_drop hard_drop")
  t.equal(state.score, 3 + 2 * 16)
end)
