-- The four sides of the field. The rules for paddles are written for the bottom one, so these functions
-- show the field as it looks from any other, with that side at the bottom, and turn the answers back.

local sides = {}

sides.NAMES = { "bottom", "top", "left", "right" }

local IS_UPRIGHT = { left = true, right = true }
local IS_NEAR = { top = true, left = true } -- it lies where its coordinate is 0

---@param side Side
---@return boolean
function sides.is_upright(side) return IS_UPRIGHT[side] == true end

---@param side Side
---@return number length
---@return number depth from the opposite side
function sides.size(side)
  if IS_UPRIGHT[side] then return state.field.height, state.field.width end
  return state.field.width, state.field.height
end

---A place in the field, as it is seen from a side.
---@param side Side
---@param x number
---@param y number
---@return number along
---@return number down
function sides.seen(side, x, y)
  if IS_UPRIGHT[side] then
    x, y = y, x
  end
  return x, IS_NEAR[side] and select(2, sides.size(side)) - y or y
end

---The reverse of `seen`.
---@param side Side
---@param along number
---@param down number
---@return number x
---@return number y
function sides.place(side, along, down)
  if IS_NEAR[side] then down = select(2, sides.size(side)) - down end
  if IS_UPRIGHT[side] then return down, along end
  return along, down
end

---The same for a heading.
---@param side Side
---@param along number
---@param down number
---@return number dx
---@return number dy
function sides.heading(side, along, down)
  if IS_NEAR[side] then down = -down end
  if IS_UPRIGHT[side] then return down, along end
  return along, down
end

---The axis that crosses a side, and the sign of the way from it into the field.
---@param side Side
---@return Axis
---@return integer
function sides.inwards(side) return IS_UPRIGHT[side] and "x" or "y", IS_NEAR[side] and 1 or -1 end

---A ball as it is seen from a side. Only from the bottom is it the ball itself.
---@param side Side
---@param ball Mover
---@return Mover
function sides.ball(side, ball)
  if side == "bottom" then return ball end
  local x, y = sides.seen(side, ball.x, ball.y)
  local along, down = ball.dx or 0, ball.dy or 0
  if IS_UPRIGHT[side] then
    along, down = down, along
  end
  return setmetatable({ x = x, y = y, dx = along, dy = IS_NEAR[side] and -down or down }, { __index = ball })
end

---@param paddle Paddle
---@return Side
function sides.of(paddle) return paddle.guards or "bottom" end

---A paddle as it is seen from its own side.
---@param paddle Paddle
---@return Paddle
function sides.paddle(paddle)
  local side = paddle.guards
  if not side then return paddle end
  local along = sides.seen(side, paddle.x, paddle.y + paddle.height / 2)
  local field, depth = state.field, select(2, sides.size(side))
  local width = IS_UPRIGHT[side] and paddle.height or paddle.width
  local box = { x = along, y = depth - field.height + field.paddle_y, width = width, height = field.paddle_height }
  return setmetatable(box, { __index = paddle })
end

---Moves a paddle to where its view now is.
---@param paddle Paddle
---@param view Paddle
function sides.move_paddle(paddle, view)
  local side = paddle.guards
  if not side then return end
  local x, middle_y = sides.place(side, view.x, view.y + view.height / 2)
  local width, height = view.width, view.height
  if IS_UPRIGHT[side] then
    width, height = height, width
  end
  paddle.x, paddle.y, paddle.width, paddle.height = x, middle_y - height / 2, width, height
end

return sides
