local h = require("tests._helpers")

local function setup()
  rules.serve.launch_after, rules.attempts.gift_after = false, false
end

-- These rows are played as a level of a set, whose cells are 42 by 15.
local function case(name, rows, body)
  test(name, { mode = "sets", setup = setup }, function(t)
    t.press("ui_confirm")
    h.lay(rows)
    body(t, state.field.things[1])
  end)
end

local function in_row(row, letters)
  local rows = {}
  for above = 1, row - 1 do
    rows[above] = ""
  end
  rows[row] = (letters .. ("."):rep(14)):sub(1, 14)
  return rows
end

local function named(kind)
  local found = {}
  for _, thing in ipairs(state.field.things) do
    if thing.kind == kind then table.insert(found, thing) end
  end
  return found
end

local function hit(thing) emit("hit_thing", { thing = thing, by = "ball", player = 1 }) end

case("a belt moves a cell each second, and comes round", in_row(3, "............>"), function(t, brick)
  t.near(brick.x, 12.5 * 42)
  t.wait(1)
  t.near(brick.x, 13.5 * 42)
  t.wait(2)
  t.near(brick.x, 0.5 * 42)
  t.equal({ brick.y, h.count(), state.phase }, { 2.5 * 15, 0, "playing" })
end)

case("a ball breaks a moving brick, and that clears the level", in_row(3, "......>"), function(t, brick)
  h.throw(brick.x, 70, 0, -1)
  t.ticks(10)
  t.ok(state.attempt.result)
end)

case("a wheel keeps to an oval round its bumper", in_row(6, "....o.O"), function(t, brick)
  for _ = 1, 6 do
    t.wait(1)
    t.near(((brick.x - 6.5 * 42) / 2) ^ 2 + (brick.y - 5.5 * 15) ^ 2, 42 ^ 2)
  end
  t.ok(brick.x > 6.5 * 42)
end)

case("a creature drops the bonus that is painted on it", {}, function(t)
  h.lay(in_row(3, "B...B"), in_row(3, "+"))
  hit(state.field.things[1])
  t.equal({ state.drops[1].kind, state.score }, { "wide", 300 })
end)

case("a jellyfish splits, and its young need not be cleared", in_row(5, "....S"), function(t, jellyfish)
  hit(jellyfish)
  t.equal(#named("fry"), 2)
  t.ticks(1)
  t.ok(state.attempt.result)
end)

case("an imp's fireball costs a life", in_row(5, "......D"), function(t)
  t.wait_until(function() return state.drops[1] end, 10)
  state.drops[1].x = state.paddles[1].x
  t.wait(3)
  t.equal(state.lives, 2)
end)

case("a saucer lays five bricks at most", in_row(5, "......U"), function(t)
  local placed = t.watch("place")
  t.wait(40)
  t.equal(#placed, 5)
end)

case("a boss takes one hit in 0.6 s, and rages when half beaten", in_row(4, "......1"), function(t, queen)
  for left = 9, 5, -1 do
    t.equal(queen.is_raging, nil)
    hit(queen)
    t.ticks(35)
    hit(queen)
    t.ticks(1)
    t.equal(queen.hits, left)
  end
  local age = queen.age
  t.wait(1)
  t.near(queen.age - age, 1.5)
end)

case("the wyrm can't be hurt until its coils are gone", in_row(6, "......3"), function(t, wyrm)
  for _, coil in ipairs(named("coil")) do
    hit(wyrm)
    hit(coil)
  end
  t.equal(wyrm.hits, 7)
  hit(wyrm)
  t.equal(wyrm.hits, 6)
end)

case("all falls with the last boss, and only with the last", in_row(4, "c..1..S..2...."), function(t)
  for _, name in ipairs { "queen", "crab" } do
    t.equal(h.count(), 1)
    named(name)[1].hits = 1
    hit(named(name)[1])
  end
  t.ticks(1)
  t.equal({ h.count(), state.field.things, state.phase }, { 0, {}, "result" })
end)

case("wherever they are painted, creatures stay clear of the paddle", in_row(18, "1Bo2S=3DO4P5U<"), function(t)
  state.lives = 99
  for _ = 1, 20 do
    t.wait(1)
    t.draw()
    for _, thing in ipairs(state.field.things) do
      t.ok(thing.y + thing.height / 2 <= state.field.paddle_y - 60, thing.kind)
    end
  end
end)

test(
  "the released modes have no creatures, so those letters are free for mods",
  function(t) t.equal({ rules.creatures, rules.bricks.B, rules.bricks["1"] }, {}) end
)
