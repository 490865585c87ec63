-- Paddles, steered by keys, a stick or the pointer: whichever moved last.

local paddles = {}

---@param size integer
---@return number
local function width_at(size)
  local rule = rules.paddle
  local narrowest, widest = math.min(rule.narrowest, rule.width), math.max(rule.widest, rule.width)
  return math.min(math.max(narrowest, rule.width + size * rule.step), widest, state.field.width)
end

---@param player integer
---@return Paddle
function paddles.new(player)
  return {
    player = player,
    x = state.field.width * (player - 0.5) / run.players,
    y = state.field.paddle_y,
    width = width_at(0),
    height = state.field.paddle_height,
    size = 0,
    velocity = 0,
    facing = 1,
    moved = 0,
    vanished = false,
  }
end

---Makes it wider by some steps, or narrower, as far as the rules allow.
---@param paddle Paddle
---@param steps integer
function paddles.widen(paddle, steps)
  local step = steps < 0 and -1 or 1
  for _ = 1, math.abs(steps) do
    if width_at(paddle.size + step) ~= width_at(paddle.size) then paddle.size = paddle.size + step end
  end
end

---A paddle takes a few ticks to reach its speed, but stops and turns at once.
---@param paddle Paddle
---@param lean number from -1 to 1
---@return number
local function velocity_for(paddle, lean)
  local so_far = paddle.velocity * lean > 0 and math.abs(paddle.velocity) or 0
  local speed = math.min(so_far + rules.paddle.acceleration, math.abs(lean) * rules.paddle.speed)
  return lean < 0 and -speed or speed
end

---@param paddle Paddle
---@return number x
local function wanted_place(paddle)
  local lean = input.axis("left", "right", paddle.player)
  local pointer_x, _, pointer_moved = input.pointer(paddle.player)
  if pointer_moved then paddle.target = (pointer_x - state.field.left) / state.field.scale end
  if lean ~= 0 then paddle.target = nil end
  paddle.velocity = velocity_for(paddle, lean)
  return paddle.target or paddle.x + paddle.velocity
end

---@param paddle Paddle
function paddles.steer(paddle)
  local x = wanted_place(paddle)
  if state.active.frozen then x = paddle.x end
  paddle.width = width_at(paddle.size)
  x = math.max(paddle.width / 2, math.min(x, state.field.width - paddle.width / 2))
  if x ~= paddle.x then
    paddle.facing, paddle.x = x > paddle.x and 1 or -1, x
    paddle.moved = run.tick
  end
  -- Pushing against a wall counts as moving.
  if paddle.velocity ~= 0 then paddle.moved = run.tick end
  local still_for = state.active.ghost and rules.bonuses.ghost and rules.bonuses.ghost.still_for
  paddle.vanished = still_for and run.tick - paddle.moved >= still_for * run.ticks_per_second or false
end

return paddles
