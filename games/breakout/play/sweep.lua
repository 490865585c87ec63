-- Finds the first thing in a ball's way. The whole path is tested, not only its end, so no speed is
-- too high. A ball collides as the square around it. Nothing here changes anything.

local sides = require("play.sides")

local sweep = {}

local max, min, HUGE = math.max, math.min, math.huge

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

---The first and the last row, or column, that a ball touches on its way along one axis.
---@param from number
---@param to number
---@param radius number
---@param size number of a cell
---@return number first
---@return number last
local function cells_crossed(from, to, radius, size)
  if from > to then
    from, to = to, from
  end
  return (from - radius - INSTANT) / size // 1 + 1, (to + radius + INSTANT) / size // 1 + 1
end

---@param ball Mover
---@param limit number
---@return Contact?
local function first_brick(ball, limit)
  local radius, width, height = ball.radius, state.field.brick_width, state.field.brick_height
  local first_row, last_row = cells_crossed(ball.y, ball.y + ball.dy * limit, radius, height)
  local first_column, last_column = cells_crossed(ball.x, ball.x + ball.dx * limit, radius, width)
  local rows, contact = state.bricks, nil
  for row = first_row > 1 and first_row or 1, last_row < #rows and last_row or #rows do
    local cells, bottom = rows[row], row * height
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
  local area, radius, dx, dy = state.field, ball.radius, ball.dx, ball.dy
  local is_open_across = area.open[dx > 0 and "right" or "left"]
  local is_open_upright = area.open[dy > 0 and "bottom" or "top"]
  local across, upright = HUGE, HUGE
  if dx ~= 0 and (has_floor or not is_open_across) then
    across = ((dx > 0 and area.width - radius or radius) - ball.x) / dx
  end
  if dy ~= 0 and (has_floor or not is_open_upright) then
    upright = ((dy > 0 and area.height - radius or radius) - ball.y) / dy
  end
  if across < upright then return across < 0 and 0 or across, "x", is_open_across and "floor" or "wall" end
  return upright < 0 and 0 or upright, "y", is_open_upright and "floor" or "wall"
end

---@param ball Mover
---@param paddle Paddle
---@param limit number
---@return number? time 0 if the paddle has moved onto the ball
local function meeting(ball, paddle, limit)
  if paddle.guards then
    ball, paddle = sides.ball(paddle.guards, ball), sides.paddle(paddle)
  end
  local far_above = paddle.y - ball.radius - 1
  if ball.y < far_above and ball.y + ball.dy * limit < far_above then return nil end
  local reach = paddle.width / 2 + (rules.paddle.catches_edge and ball.radius or 0)
  local top, bottom = paddle.y - ball.radius, paddle.y + paddle.height + ball.radius
  local time = entry(ball, paddle.x - reach, top, paddle.x + reach, bottom)
  return time and max(time, 0)
end

---@param ball Mover
---@param thing Thing
---@param limit number
---@return number? time
---@return Axis?
local function thing_meeting(ball, thing, limit)
  local reach_x, reach_y = thing.width / 2 + ball.radius, thing.height / 2 + ball.radius
  local below, travel = ball.y - thing.y, ball.dy * limit
  if below > reach_y + 1 and below + travel > reach_y + 1 then return nil end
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
  local contact = first_brick(ball, time < limit and time or limit)
  if not contact and time <= limit then contact = { surface = surface, time = time, axis = axis } end
  local things = state.field.things
  for index = 1, #things do
    local thing = things[index]
    local met, face = thing_meeting(ball, thing, limit)
    if met and face and met < (contact and contact.time or limit) then
      contact = { surface = "thing", time = met, axis = face, thing = thing }
    end
  end
  for index = 1, #paddles do
    local paddle = paddles[index]
    local met = not paddle.vanished and meeting(ball, paddle, limit)
    if met and met < (contact and contact.time or limit) then
      contact = { surface = "paddle", time = met, axis = "y", paddle = paddle }
    end
  end
  return contact
end

return sweep
