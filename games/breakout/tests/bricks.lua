local h = require("tests._helpers")

local HITS_AND_POINTS = {
  defghijkFGHIJKa = { 1, 100 },
  b = { 2, 200 },
  c = { 3, 300 },
  v = { 4, 400 },
  ["x*!"] = { 1, 200 },
  y = { 2, 400 },
  z = { 3, 600 },
}

h.case("each brick takes its hits and pays its points", function(t)
  for letters, expected in pairs(HITS_AND_POINTS) do
    for letter in letters:gmatch(".") do
      local brick, hits = h.lay_one(letter), 0
      state.score = 0
      while h.stands(brick) and hits < 9 do
        h.strike(t, brick)
        hits = hits + 1
      end
      t.equal({ hits, state.score }, expected, letter)
    end
  end
end)

h.case("only an energy ball breaks # and @, and nothing breaks E", function(t)
  for letter, points in pairs { ["#"] = 1000, ["@"] = 1000, E = 0 } do
    local brick = h.lay_one(letter)
    state.score = 0
    t.ok(h.strike(t, brick).dy > 0 and h.stands(brick), letter)
    h.collect("energy")
    local ball = h.strike(t, brick)
    t.equal({ h.stands(brick), ball.dy > 0, state.score }, { letter == "E", letter == "E", points }, letter)
  end
end)

h.case("@ deflects at random, and # does not", function(t)
  for letter, expected in pairs { ["@"] = { true, true }, ["#"] = { false, false } } do
    local brick, left, right = h.lay_one(letter), false, false
    for _ = 1, 30 do
      local ball = h.strike(t, brick)
      left, right = left or ball.dx < -0.3, right or ball.dx > 0.3
    end
    t.equal({ left, right }, expected, letter)
  end
end)

h.case("v is invisible until it is hit", function(t)
  local brick = h.lay_one("v")
  local function is_shown()
    t.draw()
    return t.pixel(h.LEFT + 171, h.TOP + 130) ~= t.pixel(h.LEFT + 160, h.TOP + 130)
  end
  t.equal(is_shown(), false)
  h.strike(t, brick)
  t.wait(1)
  t.equal(is_shown(), true)
end)

h.case("a healing brick regains a hit every 4 s, up to 3, and a hit restarts the wait", function(t)
  local brick = h.lay_one("x")
  t.equal(t.wait_until(function() return brick.hits == 2 end), 240)
  t.wait(3)
  h.strike(t, brick)
  t.equal(t.wait_until(function() return brick.hits == 2 end), 240)
  t.wait(20)
  t.equal(brick.hits, 3)
end)

h.case("* takes its breakable neighbours 150 ms later, and sets off others", function(t)
  h.lay { ".....dE#d.....", ".....c**d.....", ".....z.@.d...." }
  h.strike(t, state.bricks[2][7])
  t.ticks(8)
  t.equal(h.count(), 10)
  t.ticks(1)
  t.equal({ h.count(), state.score }, { 6, 200 + 100 + 300 + 600 + 200 })
  t.ticks(9)
  t.equal(h.count(), 4)
end)

h.case("a blast does not reach into the next level", function(t)
  h.lay { "......*d......" }
  h.strike(t, state.bricks[1][7])
  h.lay { "dddddddddddddd" }
  t.wait(1)
  t.equal(h.count(), 14)
end)

h.case("! grows one-hit bricks in the empty cells around it, but not on the ball", function(t)
  local brick, wall = h.lay_one("!"), h.place(6, 9, "E")
  h.strike(t, brick)
  t.equal({ h.count(), state.bricks[10][7], state.bricks[11][7], h.stands(wall) }, { 7, false, false, true })
  t.equal(state.bricks[9][7].hits, 1)
end)

test("E, # and @ need not be cleared, but a hidden brick must", function(t)
  h.lay { "E#@...v......." }
  t.ticks(1)
  t.equal(state.phase, "playing")
  emit("break", { brick = state.bricks[1][7] })
  t.ticks(1)
  t.equal(state.phase, "cleared")
end)

local function add_brick() rules.bricks.Q = { points = 7, colour = "#123456", hits = 2 } end
h.case("a new kind of brick is one entry", { setup = add_brick }, function(t)
  local brick = h.lay_one("Q")
  h.strike(t, brick)
  h.strike(t, brick)
  t.equal(state.score, 7)
end)

for _, is_on in ipairs { true, false } do
  h.case(
    "bricks have patterns with colour_blind = " .. tostring(is_on),
    { options = { colour_blind = is_on } },
    function(t)
      h.lay_one("e")
      t.draw()
      t.equal(t.pixel(h.LEFT + 181, h.TOP + 132) ~= rules.palette.orange, is_on)
    end
  )
end
