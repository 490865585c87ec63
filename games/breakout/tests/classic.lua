local h = require("tests._helpers")

local CLASSIC = { mode = "classic" }

-- The field is 400×600 at 0.6, so it starts 200 from the screen's left edge.
local function point(t, x) t.point(200 + x * 0.6, 300) end

local function throw(t, x, y, across, down)
  t.press("launch")
  local ball = state.balls[1]
  ball.x, ball.y, ball.dx, ball.dy = x, y, across / 4, down / 4
  return ball
end

local function velocity(t, ball)
  local x, y = ball.x, ball.y
  t.ticks(1)
  return ball.x - x, ball.y - y
end

test("classic has the original wall, in its colours", CLASSIC, function(t)
  local hues = { "02c1f1", "9f5bca", "5bcaa7", "5bca6d", "9fca5b", "c9ca5b", "ca855b", "ca5bbe", "ca5b66", "b4ca5b" }
  t.ticks(1)
  t.draw()
  t.equal(h.count(), 29)
  t.equal(state.bricks[1][4], false)
  for row, digits in ipairs { "14594", "51360", "76272", "69463", "27054", "05741" } do
    for column = 1, 5 do
      local found = t.pixel(200 + column * 48 - 24, math.floor((row - 0.5) * 10.8))
      local is_missing = row == 1 and column == 4
      t.equal(found == "#" .. hues[digits:sub(column, column) + 1], not is_missing, row .. "," .. column)
    end
  end
  t.equal(t.pixel(224, 0), "#f0f0f0", "outline")
  t.equal({ t.pixel(290, 357), t.pixel(349, 354) }, { "#f0f0f0", "#f0f0f0" }, "paddle")
  t.equal(t.pixel(320, 350), "#ffff00", "ball")
end)

test("classic's paddle follows the pointer and stays inside", CLASSIC, function(t)
  local paddle = state.paddles[1]
  t.equal({ paddle.width, paddle.height, paddle.y }, { 100, 10, 590 })
  for _, case in ipairs { { 130, 130 }, { 10, 50 }, { 700, 350 } } do
    point(t, case[1])
    t.ticks(1)
    t.near(paddle.x, case[2])
  end
end)

test("classic's ball rests until a click, then leaves by its place", CLASSIC, function(t)
  point(t, 300)
  t.wait(30)
  local ball = state.balls[1]
  t.equal({ ball.y, ball.radius }, { 584, 6 })
  t.near(ball.x, 300)
  t.press("launch")
  local across, down = velocity(t, ball)
  t.near(across, 2)
  t.near(down, -4)
end)

test("classic's paddle adds to the sideways speed, and the ball never speeds up", CLASSIC, function(t)
  local ball = throw(t, 225, 564, 1, 4)
  t.ticks(7)
  local across, down = velocity(t, ball)
  t.near(across, 1 + 30 / 30)
  t.near(down, -4)
end)

test("classic's paddle misses a ball whose centre is past its end, and there is one life", CLASSIC, function(t)
  throw(t, 251, 564, 0, 4)
  t.wait(3)
  t.equal(t.outcome().won, false)
end)

test("a hit in classic takes one brick for 10 points, and reverses the vertical speed", CLASSIC, function(t)
  local ball = throw(t, 77, 122, 1, -4)
  t.ticks(3)
  t.equal({ h.count(), state.score, state.bricks[6][1] }, { 28, 10, false })
  local across, down = velocity(t, ball)
  t.near(across, 1)
  t.near(down, 4)
end)

test("a hit in classic reverses both speeds if the brick below stands", CLASSIC, function(t)
  local ball = throw(t, 280, 8, 1, 4)
  t.ticks(2)
  t.equal(state.bricks[2][4], false)
  t.equal({ ball.dx * 4, ball.dy * 4 }, { -1, -4 })
end)

test("a hit in classic follows that rule from the side too, where two bricks meet", CLASSIC, function(t)
  state.bricks[5][2], state.bricks[6][2] = false, false
  local ball = throw(t, 88, 92, -4, 4)
  t.ticks(1)
  t.equal({ state.bricks[6][1], state.bricks[5][1] }, { false, false }, "two hits, the lower first")
  t.equal({ ball.dx * 4, ball.dy * 4 }, { -4, 4 }, "each with no brick below it")
end)

test("the last brick wins classic", { mode = "classic", demo = true }, function(t)
  t.wait(600)
  t.equal({ t.outcome().won, state.score }, { true, 290 })
end)
