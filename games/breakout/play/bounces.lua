-- What happens when a ball meets a wall, a brick, a thing or a paddle.

local events = require("lib.events")
local field = require("play.field")
local sides = require("play.sides")
local things = require("play.things")

local bounces = {}

local dice = random("bounces")

---@param ball Ball
---@param seconds number|false
---@return boolean
function bounces.idle_for(ball, seconds) return seconds and ball.idle >= seconds * run.ticks_per_second end

---@return number dx
---@return number dy
local function turned(dx, dy, degrees)
  local sin, cos = math.sin(math.rad(degrees)), math.cos(math.rad(degrees))
  return dx * cos - dy * sin, dx * sin + dy * cos
end

---@return number dx
---@return number dy
local function off_level(dx, dy)
  local length, least = math.sqrt(dx * dx + dy * dy), math.sin(math.rad(rules.ball.flattest_angle))
  if math.abs(dy) >= length * least then return dx, dy end
  return (dx < 0 and -length or length) * math.sqrt(1 - least * least), (dy > 0 and length or -length) * least
end

---Steepens a heading that would take too long to reach a paddle, keeping its length.
---@return number dx
---@return number dy
function bounces.steepened(dx, dy)
  local open = state.field.open
  if open.bottom or open.top then return off_level(dx, dy) end
  local down, across = off_level(dy, dx)
  return across, down
end

---The ball's heading, mirrored in the surface and perhaps sent astray.
---@param ball Ball
---@param axis Axis
---@param scatters boolean?
---@return number dx
---@return number dy
local function reflection(ball, axis, scatters)
  local dx, dy = axis == "x" and -ball.dx or ball.dx, axis == "y" and -ball.dy or ball.dy
  if scatters or state.active.chaos then return turned(dx, dy, dice:float(-180, 180)) end
  if not bounces.idle_for(ball, rules.ball.nudge_after) then return dx, dy end
  return turned(dx, dy, dice:float(-1, 1) * rules.ball.nudge_angle)
end

---Asks, then gives the ball its new heading. That always leads away from the surface, unless the
---surface has gone.
---@param e BounceEvent
---@param axis Axis?
---@param away number the sign of that way along the axis
local function turn_away(e, axis, away)
  local ball, key = e.ball, axis == "x" and "dx" or "dy"
  e.player = ball.player
  if axis and e[key] * away < 0 then e[key] = -e[key] end
  emit("bounce", e)
  ball.dx, ball.dy = bounces.steepened(e.dx, e.dy)
  if axis and ball[key] * away < 0 then ball[key] = -ball[key] end
  ball.bounced = run.tick
  events.offer("bounced", e)
end

---@param ball Ball
---@param axis Axis
---@return number
local function backwards(ball, axis) return axis == "x" and -ball.dx or -ball.dy end

---@param ball Ball
---@param contact Contact
function bounces.wall(ball, contact)
  local dx, dy = reflection(ball, contact.axis)
  turn_away({ ball = ball, surface = contact.surface, dx = dx, dy = dy }, contact.axis, backwards(ball, contact.axis))
end
bounces.floor = bounces.wall

---@param ball Ball
---@param bricks Brick[]
local function sort_nearest_first(ball, bricks)
  local function distance(brick)
    local x, y = field.centre(brick)
    return math.abs(x - ball.x) + math.abs(y - ball.y)
  end
  if #bricks > 1 then table.sort(bricks, function(a, b) return distance(a) < distance(b) end) end
end

---However many bricks it touches, the ball turns once.
---@param ball Ball
---@param contact Contact
function bounces.brick(ball, contact)
  local energy, blocked = state.active.energy ~= nil, false
  sort_nearest_first(ball, contact.bricks)
  for index, brick in ipairs(contact.bricks) do
    if index > rules.ball.bricks_at_once and not energy then break end
    if field.stands(brick) then emit("hit", { brick = brick, by = "ball", player = ball.player, energy = energy }) end
    if field.stands(brick) then
      blocked = true
    else
      ball.idle = 0
    end
  end
  if energy and not blocked then return end

  local nearest, axis = contact.bricks[1], contact.axis
  local dx, dy = reflection(ball, axis, field.kind_of(nearest).scatters)
  local e = { ball = ball, surface = "brick", brick = nearest, dx = dx, dy = dy }
  turn_away(e, blocked and axis or nil, backwards(ball, axis))
end

---@param ball Ball
---@param contact Contact
function bounces.thing(ball, contact)
  local thing, axis = assert(contact.thing), contact.axis
  emit("hit_thing", { thing = thing, by = "ball", ball = ball, player = ball.player })
  thing.struck = run.tick -- even if the hit was cancelled, so that this contact is not met again
  if thing.hits then ball.idle = 0 end
  if state.active.energy and not things.stands(thing) then return end
  local dx, dy = reflection(ball, axis)
  turn_away({ ball = ball, surface = "thing", thing = thing, dx = dx, dy = dy }, axis, backwards(ball, axis))
end

---A paddle moves a ball in or out, never along its side, so it cannot push one into a wall.
---@param ball Ball
---@param contact Contact
function bounces.paddle(ball, contact)
  local paddle = assert(contact.paddle)
  local side, bat = sides.of(paddle), sides.paddle(paddle)
  local seen, underside = sides.ball(side, ball), bat.y + bat.height
  if seen.dy > 0 and seen.y > underside then
    ball.x, ball.y = sides.place(side, seen.x, underside + ball.radius)
    return
  end
  ball.x, ball.y = sides.place(side, seen.x, bat.y - ball.radius)
  ball.player, ball.idle = paddle.player, 0
  state.returns = state.returns + 1
  local dx, dy = sides.heading(side, rules.aim.rebound(sides.ball(side, ball), bat))
  turn_away({ ball = ball, surface = "paddle", dx = dx, dy = dy }, sides.inwards(side))
  if state.active.sticky then emit("hold", { ball = ball, player = paddle.player }) end
end

return bounces
