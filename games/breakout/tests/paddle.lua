local h = require("tests._helpers")

test("a key speeds the paddle up, and letting go stops it", function(t)
  local paddle = state.paddles[1]
  t.hold("right")
  t.ticks(1)
  t.near(paddle.x, 196 + 1.25)
  t.ticks(9)
  t.near(paddle.x, 196 + 1.25 * (1 + 2 + 3 + 4 + 5) + 7.5 * 5)
  t.release("right")
  t.ticks(5)
  t.near(paddle.x, 252.25)
  t.hold("left")
  t.wait(1)
  t.near(paddle.x, 28)
end)

test("a stick sets the speed by how far it leans", function(t)
  t.hold("left", 1, 0.4)
  t.ticks(5)
  local x = state.paddles[1].x
  t.ticks(1)
  t.near(x - state.paddles[1].x, 3)
end)

test("the pointer and the keys take over from each other", function(t)
  t.point(h.LEFT + 100, 10)
  t.ticks(1)
  t.near(state.paddles[1].x, 100)
  t.hold("right")
  t.ticks(1)
  t.release("right")
  t.ticks(10)
  t.near(state.paddles[1].x, 101.25)
  t.point(639, 10)
  t.ticks(1)
  t.near(state.paddles[1].x, h.WIDTH - 28)
end)

h.case("the ball leaves at an angle set by where it lands", function(t)
  for _, case in ipairs { { 0, 0 }, { 14, 31 }, { -28, -62 }, { 31, 62 } } do
    h.lay {}
    local ball = h.throw(196 + case[1], 290, 0, 1)
    t.ticks(6)
    t.near(h.degrees(ball), case[2])
  end
end)

test("a timer serves the ball, and another launches it", function(t)
  t.equal(t.wait_until(function() return state.balls[1] end), 48)
  t.equal(t.wait_until(function() return not state.balls[1].grip end), 300)
  t.near(h.degrees(state.balls[1]), 20)
end)

h.case("a serve leans the way that the paddle last moved", function(t)
  h.lay {}
  t.point(h.LEFT + 100, 10)
  t.press("launch")
  t.near(h.degrees(state.balls[1]), -20)
end)

h.case("the ball gains speed with each level and return, up to the top", function(t)
  emit("level", { number = 11, bricks = {} })
  emit("serve")
  local ball = h.throw(196, 280, 0, 1)
  t.near(h.speed_of(t, ball), 3.6)
  t.ticks(10)
  t.near(h.speed_of(t, ball), 3.64)
  state.returns = 1000
  t.near(h.speed_of(t, ball), 6)
end)
