local h = require("tests._helpers")

local function at_speed(speed)
  return { setup = function() rules.ball.speed = speed end }
end

for _, speed in ipairs { 3, 17, 81, 200 } do
  h.case("at speed " .. speed .. " the ball stops at the first brick in its way", at_speed(speed), function(t)
    local near, far = h.lay_one("d"), h.place(7, 9, "d")
    local ball = h.throw(182, 250, 0, -1)
    t.wait_until(function() return ball.dy > 0 end, 1)
    t.equal({ h.stands(near), h.stands(far) }, { false, true })
  end)

  h.case("at speed " .. speed .. " the ball does not enter the paddle from the side", at_speed(speed), function(t)
    h.lay {}
    local bounces = t.watch("bounce")
    local ball = h.throw(160, 306, 0.96, 0.28)
    t.wait_until(function() return bounces[1] end, 1)
    t.equal(bounces[1].surface, "paddle")
    t.ok(ball.y + 4 <= h.PADDLE_TOP and ball.dy < 0)
  end)
end

h.case("the paddle cannot squeeze the ball through a wall, or hold it inside", function(t)
  for y = 303, 317 do
    for _, wall in ipairs { { ball = 4, pointer = 0 }, { ball = h.WIDTH - 4, pointer = 639 } } do
      h.lay {}
      local ball = h.throw(wall.ball, y, 0, 1)
      t.point(wall.pointer, 0)
      t.ticks(1)
      t.ok(ball.x >= 4 and ball.x <= h.WIDTH - 4, "inside the walls")
      t.ok(ball.y + 4 <= 306 or ball.y - 4 >= 314, "outside the paddle")
    end
  end
end)

h.case("two bricks hit at once reverse the ball once", function(t)
  h.lay_one("d")
  h.place(8, 10, "d")
  local bounces, ball = t.watch("bounce"), h.throw(193, 148, 0.6, -0.8)
  t.ticks(4)
  t.equal({ h.count(), #bounces, ball.dx, ball.dy }, { 0, 1, 0.6, 0.8 })
end)

h.case("the seam in a wall of bricks is not a corner", function(t)
  h.lay_one("E")
  h.place(7, 11, "E")
  local ball = h.throw(164 - 6, 136 - 8, 0.6, 0.8)
  t.ticks(6)
  t.equal({ ball.dx, ball.dy }, { -0.6, 0.8 })
end)

h.case("the ball cannot slip between bricks that touch at a corner", function(t)
  h.lay_one("E")
  h.place(8, 11, "E")
  local ball = h.throw(192 - 6, 144 + 8, 0.6, -0.8)
  t.ticks(6)
  t.equal({ ball.dx, ball.dy }, { -0.6, 0.8 })
end)

h.case("a ball that is nearly level is steepened", function(t)
  h.lay {}
  local ball = h.throw(380, 100, 1, 0)
  ball.dx, ball.dy = 1, 0.001
  t.ticks(5)
  t.near(h.degrees(ball), -105)
end)

local function without_recall(nudges)
  return {
    setup = function()
      rules.ball.recall_after = false
      if not nudges then rules.ball.nudge_after = false end
    end,
  }
end

-- Straight up and down between the ceiling and an unbreakable brick.
local function circles(t)
  h.lay_one("E")
  local ball = h.throw(182, 60, 0, 1)
  for _ = 1, 30 * 60 do
    t.ticks(1)
    if ball.y > 200 then return false end
  end
  return true
end

h.case("with no nudge a ball would circle for ever", without_recall(false), function(t) t.ok(circles(t)) end)
h.case("a nudge frees a circling ball", without_recall(true), function(t) t.equal(circles(t), false) end)

h.case("a walled-in ball returns to the paddle", function(t)
  h.lay { "EEEEEEEEEEEEEE", "EEEEEE.EEEEEEE", "EEEEEEEEEEEEEE" }
  local ball = h.throw(182, 21, 0.6, 0.8)
  t.equal(t.wait_until(function() return ball.grip end), 20 * 60)
  t.equal({ ball.x, ball.y, state.lives }, { 196, 302, 5 })
end)
