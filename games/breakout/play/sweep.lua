-- Finds the first thing in a ball's way. The whole path is tested, not only its end, so no speed is
-- too high. A ball collides as the square around it. Nothing here changes anything.

local sides = require("play.sides")

local sweep = {}

local floor, max, min, HUGE = math.floor, math.max, math.min, math.huge

-- Times that differ by less than this are the same time.
local INSTANT = 1e-6
-- A ball that is caught between a thing and a wall hits that thing no more often than this.
local SECOND_HIT_TICKS = 10

---When a point that moves along one axis enters a stretch of it, and when it leaves.
---@return number enter
---@return number leave
local function crossing(from, step, low, high)
  if step > 0 then return (low - from) / step, (high - from) / step end
  if step < 0 then return (high - from) / step, (low - from) / step end
  if from > low and from < high then return -HUGE, HUGE end
  return HUGE, -HUGE
end

---When the ball's centre enters a box, and through which face.
---@param ball Mover
---@return number? time less than 0 if it is inside already; nil if it never will be
---@return Axis|"corner"|nil
local function entry(ball, left, top, right, bottom)
  local enter_x, leave_x = crossing(ball.x, ball.dx, left, right)
  local enter_y, leave_y = crossing(ball.y, ball.dy, top, bottom)
  local enter = max(enter_x, enter_y)
  if min(leave_x, leave_y) <= max(enter, 0) + INSTANT then return nil end
  if enter_x > enter_y + INSTANT then return enter, "x" end
  return enter, enter_y > enter_x + INSTANT and "y" or "corner"
end

---Adds a brick to the contact if it is met at the same time and on the same side, or starts a new
---contact if it is met sooner.
---@param contact Contact?
---@param brick Brick
---@return Contact?
local function with_brick(contact, brick, time, axis)
  -- A corner comes just after a face, so that the seam in a flat wall never acts as a corner.
  local rank = axis == "corner" and time + 2 * INSTANT or time
  if axis == "corner" then axis = "y" end
  if not contact or rank < contact.rank - INSTANT then
    return { surface = "brick", time = max(time, 0), rank = rank, axis = axis, bricks = { brick } }
  end
  if rank <= contact.rank + INSTANT and axis == contact.axis then table.insert(contact.bricks, brick) end
  return contact
end

---@param ball Mover
---@param limit number
---@return Contact?
local function first_brick(ball, limit)
  local radius, width, height = ball.radius, state.field.brick_width, state.field.brick_height
  local end_x, end_y = ball.x + ball.dx * limit, ball.y + ball.dy * limit
  local first_row = floor((min(ball.y, end_y) - radius - INSTANT) / height) + 1
  if first_row > #state.bricks then return nil end
  local last_row = floor((max(ball.y, end_y) + radius + INSTANT) / height) + 1
  local first_column = floor((min(ball.x, end_x) - radius - INSTANT) / width) + 1
  local last_column = floor((max(ball.x, end_x) + radius + INSTANT) / width) + 1
  local contact
  for row = max(first_row, 1), min(last_row, #state.bricks) do
    local cells, bottom = state.bricks[row], row * height
    for column = first_column, last_column do
      local brick, right = cells[column], column * width
      if brick then
        local time, axis =
          entry(ball, right - width - radius, bottom - height - radius, right + radius, bottom + radius)
        if time and time >= -INSTANT and time <= limit then contact = with_brick(contact, brick, time, axis) end
      end
    end
  end
  return contact
end

---A side that a paddle guards is open, unless the floor is up.
---@param ball Mover
---@param has_floor boolean
---@return number time
---@return Axis
---@return Surface
local function first_wall(ball, has_floor)
  local open = state.field.open
  local is_open_across, is_open_upright = open[ball.dx > 0 and "right" or "left"], open[ball.dy > 0 and "bottom" or "top"]
  local _, across = crossing(ball.x, ball.dx, ball.radius, state.field.width - ball.radius)
  local _, upright = crossing(ball.y, ball.dy, ball.radius, state.field.height - ball.radius)
  if ball.dx == 0 or is_open_across and not has_floor then across = HUGE end
  if ball.dy == 0 or is_open_upright and not has_floor then upright = HUGE end
  if across < upright then return max(across, 0), "x", is_open_across and "floor" or "wall" end
  return max(upright, 0), "y", is_open_upright and "floor" or "wall"
end

---@param ball Mover
---@param paddle Paddle
---@return number? time 0 if the paddle has moved onto the ball
local function meeting(ball, paddle)
  if paddle.guards then
    ball, paddle = sides.ball(paddle.guards, ball), sides.paddle(paddle)
  end
  local reach = paddle.width / 2 + (rules.paddle.catches_edge and ball.radius or 0)
  local top, bottom = paddle.y - ball.radius, paddle.y + paddle.height + ball.radius
  local time = entry(ball, paddle.x - reach, top, paddle.x + reach, bottom)
  return time and max(time, 0)
end

---@param ball Mover
---@param thing Thing
---@return number? time
---@return Axis?
local function thing_meeting(ball, thing)
  local reach_x, reach_y = thing.width / 2 + ball.radius, thing.height / 2 + ball.radius
  local time, axis = entry(ball, thing.x - reach_x, thing.y - reach_y, thing.x + reach_x, thing.y + reach_y)
  if not time then return nil end
  if time >= -INSTANT then return max(time, 0), axis == "x" and "x" or "y" end
  -- The thing has moved onto the ball, which leaves by the nearest face unless it is already on its way.
  if thing.struck and run.tick - thing.struck < SECOND_HIT_TICKS then return nil end
  local across, down = ball.x - thing.x, ball.y - thing.y
  if reach_x - math.abs(across) < reach_y - math.abs(down) then return across * ball.dx < 0 and 0 or nil, "x" end
  return down * ball.dy < 0 and 0 or nil, "y"
end

---The first contact before the ball has moved `limit` times its heading, if there is one.
---@param ball Mover
---@param limit number
---@param paddles Paddle[]
---@param has_floor boolean
---@return Contact?
function sweep.next(ball, limit, paddles, has_floor)
  local time, axis, surface = first_wall(ball, has_floor)
  local contact = first_brick(ball, min(limit, time))
  if not contact and time <= limit then contact = { surface = surface, time = time, axis = axis } end
  for _, thing in ipairs(state.field.things) do
    local met, face = thing_meeting(ball, thing)
    if met and met < (contact and contact.time or limit) then
      contact = { surface = "thing", time = met, axis = face, thing = thing }
    end
  end
  for _, paddle in ipairs(paddles) do
    local met = not paddle.vanished and meeting(ball, paddle)
    if met and met < (contact and contact.time or limit) then
      contact = { surface = "paddle", time = met, axis = "y", paddle = paddle }
    end
  end
  return contact
end

return sweep
