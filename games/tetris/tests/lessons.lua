local helpers = require("tests._helpers")

---Turns an S into a slot from which it can move neither sideways nor up, and locks it.
local function twist_s(t)
  local well = helpers.begin(t, { "......####", "####..####", "###..#####", "#########." }, "SO")
  local locks = t.watch("locked")
  helpers.play(t, "rotate_ccw right")
  well.piece.y = well:landing().y
  helpers.play(t, "rotate_ccw hard_drop")
  return locks[1]
end

test("all_spins: a wedged S is a spin", { mods = { "all_spins" } }, function(t)
  local lock = twist_s(t)
  t.equal({ lock.title, lock.spin, lock.points }, { "S-spin double", "spin", 1200 })
end)

test("all_spins: without it, the same lock is a plain double", function(t) t.equal(twist_s(t).title, "Double") end)

test("all_spins: a piece that was only dropped is no spin", { mods = { "all_spins" } }, function(t)
  helpers.begin(t, { "####..####", "####..###." }, "OO")
  local locks = t.watch("locked")
  helpers.play(t, "rotate_cw hard_drop")
  t.equal({ locks[1].title, locks[1].spin }, { "Single" })
end)

---Locks an O whose lower half fills the third row. Its upper half then hangs over a gap in the first.
local function hang_o(t)
  local well = helpers.begin(t, { "####..####", "#..#..#..#", "####..####" }, "OO")
  local locks, top_left = t.watch("locked"), well:cells()[1]
  helpers.put(well, 1, well.piece.x + 5 - top_left.x, well.piece.y + 4 - top_left.y)
  emit("lock")
  return locks[1]
end

test("cascade: the rest of a piece falls, and clears another line", { mods = { "cascade" } }, function(t)
  local lock = hang_o(t)
  t.equal({ lock.lines, lock.title, helpers.stack() }, { 2, "Chain of 2", { "#..#..#..#" } })
  t.equal(state.score, 300 + 200)
end)

test(
  "cascade: without it, that half hangs in the air",
  function(t) t.equal({ hang_o(t).lines, helpers.stack() }, { 1, { "....##....", "#..#..#..#", "####..####" } }) end
)

test("connected: cells of one piece run together, and those of two don't", { mods = { "connected" } }, function(t)
  local well = helpers.begin(t, {}, "OOO")
  helpers.play(t, "hard_drop left left hard_drop")
  t.wait(1)
  t.draw()
  local function is_seamless(column)
    local x, y = well.view:corner(column + 1, 1)
    return t.pixel(x - 1, y + well.view.cell // 2) == t.pixel(x, y + well.view.cell // 2)
  end
  t.equal({ is_seamless(3), is_seamless(4), is_seamless(5) }, { true, false, true })
end)
