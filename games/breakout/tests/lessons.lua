local PONG = { mode = "pong" }

---Sends the ball that has been served out of the field, near a corner.
local function goal(t, side)
  t.wait_until(function() return state.balls[1] end)
  local ball, misses = state.balls[1], t.watch("missed")
  emit("launch", { ball = ball })
  ball.x, ball.dx = 8, 0
  ball.y, ball.dy = side == "top" and 30 or state.field.height - 30, side == "top" and -1 or 1
  t.wait_until(function() return #misses > 0 end, 1)
end

test("pong: whoever lets a goal in serves the one ball, and loses no life", PONG, function(t)
  local lives = state.lives
  goal(t, "top")
  t.wait_until(function() return state.balls[1] end)
  t.equal({ state.goals, #state.balls, state.balls[1].player, state.lives }, { { 1, 0 }, 1, 2, lives })
end)

test("pong: the computer returns a ball", PONG, function(t)
  local bounces = t.watch("bounced")
  t.wait_until(function() return state.balls[1] end)
  t.press("launch")
  t.wait_until(function() return #bounces > 0 end, 3)
  t.equal({ bounces[1].surface, bounces[1].player, bounces[1].dy > 0 }, { "paddle", 2, true })
end)

for _, case in ipairs {
  { "seven goals win", 1, "top", { true } },
  { "the computer's seven lose", 1, "bottom", { false } },
  { "the second player can win", 2, "bottom", { true, 2 } },
} do
  test("pong: " .. case[1], { mode = "pong", options = { players = case[2] } }, function(t)
    for _ = 1, 7 do
      t.equal(t.outcome(), nil)
      goal(t, case[3])
    end
    t.equal({ t.outcome().won, t.outcome().winner }, case[4])
  end)
end

test("a paddle on the left side is steered by the actions that the rules name", {
  setup = function()
    action("rise", "I")
    action("sink", "K")
    rules.paddle.sides, rules.paddle.upright_actions = { "left" }, { "rise", "sink" }
  end,
}, function(t)
  local paddle = state.paddles[1]
  local x, y = paddle.x, paddle.y
  t.hold("right")
  t.ticks(3)
  t.equal({ paddle.x, paddle.y }, { x, y })
  t.hold("rise")
  t.ticks(3)
  t.ok(paddle.x == x and paddle.y < y)
end)
