-- The bot. It works out where each ball will come down, tries several spots on the paddle to see which
-- sends the ball through the most bricks, and steers with the pointer, as fast as a hand might.

local balls = require("play.balls")
local bounces = require("play.bounces")
local field = require("play.field")
local sweep = require("play.sweep")

local HAND_SPEED = 14 -- pixels a tick
local LOOKS_EVERY = 4 -- ticks
local STRIDE, MOST_STRIDES = 32, 60 -- how far it looks ahead
local SPOTS, WIDEST_SPOT = 15, 0.9 -- the spots that it tries, as shares of half the paddle
local NO_PADDLES = {}

---Follows a copy of the ball down to the paddles' height, as if no brick broke.
---@param ball Mover
---@return number? x where it arrives; nil if that is too far off to see
---@return number distance
---@return number worth more for each brick hit, and for hitting it soon
local function foresee(ball)
  local ghost = { x = ball.x, y = ball.y, dx = ball.dx, dy = ball.dy, radius = ball.radius }
  local line, distance, worth = state.field.paddle_y - ball.radius, 0, 0
  for _ = 1, MOST_STRIDES do
    local to_line = ghost.dy > 0 and math.max(0, (line - ghost.y) / ghost.dy) or math.huge
    local stride = math.min(STRIDE, to_line)
    local contact = sweep.next(ghost, stride, NO_PADDLES, false)
    local step = contact and contact.time or stride
    ghost.x, ghost.y, distance = ghost.x + ghost.dx * step, ghost.y + ghost.dy * step, distance + step
    if contact then
      local is_target = contact.thing and contact.thing.must_break
        or contact.bricks and field.is_breakable(contact.bricks[1])
      if is_target then worth = worth + 1 / (200 + distance) end
      local key = contact.axis == "x" and "dx" or "dy"
      ghost[key] = -ghost[key]
    elseif stride == to_line then
      return ghost.x, distance, worth
    end
  end
  return nil, distance, worth
end

---Where each ball in flight will arrive, soonest first.
---@return { ball: Ball, x: number, ticks: number }[]
local function arrivals()
  local list, speed = {}, balls.speed()
  for _, ball in ipairs(state.balls) do
    local is_in_reach = ball.dy < 0 or ball.y <= state.field.paddle_y + state.field.paddle_height
    -- In a crowd, there is no time to think about those that are on their way up.
    if not ball.grip and is_in_reach and (ball.dy > 0 or #state.balls <= 3) then
      local x, distance = foresee(ball)
      table.insert(list, { ball = ball, x = x or ball.x, ticks = distance / speed })
    end
  end
  table.sort(list, function(a, b) return a.ticks < b.ticks end)
  return list
end

---Tries one more spot each tick, and keeps the best so far in `plan`.
---@return number x where the paddle should be
local function aim(plan, paddle, arrival)
  if plan.returns ~= state.returns or math.abs(plan.x - arrival.x) > 1 then
    plan.returns, plan.x, plan.tried, plan.worth, plan.spot = state.returns, arrival.x, 0, -1, 0
    -- The spots shift from one return to the next, so that it never repeats a miss for ever.
    plan.shift = run.tick * 0.618 % 1
  end
  local half = paddle.width / 2
  if plan.tried < SPOTS and arrival.ticks > 4 then
    local spot = ((plan.tried / SPOTS + plan.shift) % 1 * 2 - 1) * WIDEST_SPOT
    local stand_in = { x = plan.x - spot * half, width = paddle.width }
    local ball = arrival.ball
    local shot = { x = plan.x, y = paddle.y - ball.radius, dx = ball.dx, dy = ball.dy, radius = ball.radius }
    shot.dx, shot.dy = bounces.steepened(rules.aim.rebound(shot, stand_in))
    local _, _, worth = foresee(shot)
    if stand_in.x >= half and stand_in.x <= state.field.width - half and worth > plan.worth then
      plan.worth, plan.spot = worth, spot
    end
    plan.tried = plan.tried + 1
  end
  return arrival.x - plan.spot * half
end

---Where a paddle at `x` should go, to fetch a good bonus or to step out from under any other.
---@param drop Drop
---@param paddle Paddle
---@param x number
---@return number?
local function place_for(drop, paddle, x)
  if rules.bonuses[drop.kind] and rules.bonuses[drop.kind].good then return drop.x end
  local clearance = (paddle.width + rules.drops.width) / 2 + 4
  if math.abs(x - drop.x) >= clearance then return nil end
  local goes_right = (x > drop.x or drop.x < 2 * clearance) and drop.x < state.field.width - 2 * clearance
  return goes_right and drop.x + clearance or drop.x - clearance
end

---Something to stand under with the gun, in a level that has things.
---@return number? x
local function quarry()
  for _, thing in ipairs(state.active.gun and state.field.things or {}) do
    if thing.must_break then return thing.x end
  end
end

---With time to spare, it attends to the bonuses.
---@param paddle Paddle
---@param x number where it must be in the end
---@param ticks number how soon
---@return number x
local function errand(paddle, x, ticks)
  for _, drop in ipairs(state.drops) do
    local place, due = place_for(drop, paddle, x), (paddle.y - drop.y) / rules.drops.speed
    if place and due > -12 and due < 40 and math.abs(place - x) / HAND_SPEED + 6 < ticks then return place end
  end
  local place = quarry()
  return place and math.abs(place - x) / HAND_SPEED + 12 < ticks and place or x
end

---Takes the soonest arrival, or else the one after if the next paddle is nearer to it.
local function claim(waiting, paddle)
  for index, arrival in ipairs(waiting) do
    local rival = paddle.player < run.players and state.paddles[paddle.player + 1]
    if not rival or math.abs(paddle.x - arrival.x) <= math.abs(rival.x - arrival.x) or index > 1 then
      return table.remove(waiting, index)
    end
  end
end

on("demo", function(e)
  if state.phase == "menu" or state.phase == "result" then
    -- Whatever a menu offers first leads on to a level.
    if run.tick % 120 == 119 and not state.grid_editor then e.tap("ui_confirm") end
    return
  end
  if run.tick % LOOKS_EVERY == 0 or not e.memory.arrivals then e.memory.arrivals = arrivals() end
  local waiting = { table.unpack(e.memory.arrivals) }
  for player = 1, run.players do
    local paddle = state.paddles[player]
    e.memory[player] = e.memory[player] or {}
    local arrival = claim(waiting, paddle)
    local home = state.field.width * (player - 0.5) / run.players
    local x =
      errand(paddle, arrival and aim(e.memory[player], paddle, arrival) or home, arrival and arrival.ticks or 99)
    -- A ghostly paddle vanishes if it keeps still.
    if state.active.ghost and run.tick - paddle.moved > 5 then
      x = paddle.x + (paddle.x < state.field.width / 2 and 1 or -1)
    end
    local reach = HAND_SPEED / state.field.scale
    local screen_x, screen_y = field.to_screen(paddle.x + math.max(-reach, math.min(x - paddle.x, reach)), paddle.y)
    e.point(screen_x, screen_y, player)
    if run.tick % (state.active.gun and 4 or 40) == 0 then e.tap("launch", player) end
  end
end)
