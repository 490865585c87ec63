-- Paddles, steered by keys, a stick or the pointer: whichever moved last.

local events = require("lib.events")
local sides = require("play.sides")

local paddles = {}

local ROUNDING = 1e-9 -- turning a place there and back may move it by this much

-- A player's command is carried out on their paddle.
events.players { find = function(e) return state.paddles[e.player] end }

---@param size integer
---@return number
local function width_at(size)
  local rule = rules.paddle
  local narrowest, widest = math.min(rule.narrowest, rule.width), math.max(rule.widest, rule.width)
  return math.min(math.max(narrowest, rule.width + size * rule.step), widest, state.field.width)
end

---@param player integer
---@return Side
local function side_for(player) return rules.paddle.sides and rules.paddle.sides[player] or "bottom" end

---Paddles on the same side share it out evenly.
---@param player integer
---@param count integer of all the paddles
---@return number
local function starting_place(player, count)
  local side, place, sharing = side_for(player), 0, 0
  for other = 1, count do
    if side_for(other) == side then sharing = sharing + 1 end
    if other == player then place = sharing end
  end
  return sides.size(side) * (place - 0.5) / sharing
end

---One for each player, and one for each further entry of `rules.paddle.sides`.
---@return integer
function paddles.count() return math.max(run.players, rules.paddle.sides and #rules.paddle.sides or 0) end

---@param player integer
---@return Paddle
function paddles.new(player)
  local side = side_for(player)
  local paddle = {
    player = player,
    guards = side ~= "bottom" and side or nil,
    x = 0,
    y = state.field.paddle_y,
    width = 0,
    height = state.field.paddle_height,
    size = 0,
    velocity = 0,
    facing = 1,
    moved = 0,
    vanished = false,
  }
  local view = sides.paddle(paddle)
  view.x, view.width = starting_place(player, paddles.count()), width_at(0)
  sides.move_paddle(paddle, view)
  return paddle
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
  if lean == 0 then return 0.0 end
  local so_far = paddle.velocity * lean > 0 and math.abs(paddle.velocity) or 0
  local speed = math.min(so_far + rules.paddle.acceleration, math.abs(lean) * rules.paddle.speed)
  return lean < 0 and -speed or speed
end

---@param paddle Paddle
---@param now number where it is along its side
---@return number
local function wanted_by_player(paddle, now)
  local is_upright = sides.is_upright(sides.of(paddle))
  local keys = is_upright and rules.paddle.upright_actions
  local lean = input.axis(keys and keys[1] or "left", keys and keys[2] or "right", paddle.player)
  local x, y, pointer_moved = input.pointer(paddle.player)
  if pointer_moved then
    paddle.target = (is_upright and y - state.field.top or x - state.field.left) / state.field.scale
  end
  if lean ~= 0 then paddle.target = nil end
  paddle.velocity = velocity_for(paddle, lean)
  return paddle.target or now + paddle.velocity
end

---A paddle with no player follows whichever ball is nearest to its side.
---@param paddle Paddle
---@param now number
---@return number
local function wanted_by_computer(paddle, now)
  local goal, nearest = now, -math.huge
  for _, ball in ipairs(state.balls) do
    local along, down = sides.seen(sides.of(paddle), ball.x, ball.y)
    if down > nearest and not ball.grip then
      goal, nearest = along, down
    end
  end
  local speed = rules.paddle.computer_speed or rules.paddle.speed
  return now + math.max(-speed, math.min(goal - now, speed))
end

---@param paddle Paddle
function paddles.steer(paddle)
  local view, length = sides.paddle(paddle), sides.size(sides.of(paddle))
  local wanted = paddle.player <= run.players and wanted_by_player or wanted_by_computer
  local x = wanted(paddle, view.x)
  if state.active.frozen then x = view.x end
  view.width = width_at(paddle.size)
  x = math.max(view.width / 2, math.min(x, length - view.width / 2))
  if math.abs(x - view.x) > (paddle.guards and ROUNDING or 0) then
    paddle.facing, view.x = x > view.x and 1 or -1, x
    paddle.moved = run.tick
  end
  sides.move_paddle(paddle, view)
  -- Pushing against a wall counts as moving.
  if paddle.velocity ~= 0 then paddle.moved = run.tick end
  local still_for = state.active.ghost and rules.bonuses.ghost and rules.bonuses.ghost.still_for
  paddle.vanished = still_for and run.tick - paddle.moved >= still_for * run.ticks_per_second or false
end

return paddles
