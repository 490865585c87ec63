-- Balls: serving, holding, launching, flying and falling out.

local bounces = require("play.bounces")
local events = require("lib.events")
local sweep = require("play.sweep")

local balls = {}

local MOST_BALLS = 64
local MOST_CONTACTS_A_TICK = 64

---Pixels a tick, the same for every ball.
---@return number
function balls.speed()
  local rule = rules.ball
  local gain = rule.gain_a_level * (state.level.number - 1) + rule.gain_a_return * state.returns
  local speed = math.max(rule.speed, math.min(rule.speed + gain, rule.top_speed))
  for name in pairs(state.active) do
    speed = speed * (rules.bonuses[name] and rules.bonuses[name].speed or 1)
  end
  return speed
end

---@param ball Ball
local function ride_paddle(ball)
  local paddle, margin = state.paddles[ball.player], ball.radius
  local x = paddle.x + ball.grip * paddle.width / 2
  ball.x, ball.y = math.max(margin, math.min(x, state.field.width - margin)), paddle.y - margin
  if ball.is_new then
    ball.dx, ball.dy = rules.aim.serve(ball, paddle)
  end
end

events.prepare("add_ball", function(e)
  e.player, e.radius = e.player or 1, e.radius or rules.ball.radius
  local paddle = state.paddles[e.player]
  e.x, e.y = e.x or paddle.x, e.y or paddle.y - e.radius
  if not (e.dx and e.dy) then
    e.dx, e.dy = rules.aim.serve(e, paddle)
  end
  if #state.balls >= MOST_BALLS then e.cancel = true end
end)

events.obey("add_ball", function(e)
  local dx, dy = bounces.steepened(e.dx, e.dy)
  e.ball = { x = e.x, y = e.y, dx = dx, dy = dy, radius = e.radius, player = e.player, idle = 0, bounced = run.tick }
  table.insert(state.balls, e.ball)
end)

---Puts a ball in the middle of its player's paddle, to be served.
---@param ball Ball
function balls.present(ball)
  ball.x, ball.is_new, ball.idle = state.paddles[ball.player].x, true, 0
  emit("hold", { ball = ball, player = ball.player })
  if not ball.grip then
    ball.y, ball.is_new = state.field.paddle_y - ball.radius, nil
  end
end

events.obey("hold", function(e)
  local ball, paddle = e.ball, state.paddles[e.player]
  ball.player, ball.grip = e.player, math.max(-1, math.min(1, (ball.x - paddle.x) / (paddle.width / 2)))
  ride_paddle(ball)
  timer.cancel(ball.launch_timer)
  local wait = rules.serve.launch_after
  ball.launch_timer = wait and timer.after(wait, "launch", { ball = ball }) or nil
end)

events.prepare("launch", function(e)
  e.player, e.dx, e.dy = e.ball.player, e.dx or e.ball.dx, e.dy or e.ball.dy
end)

events.obey("launch", function(e)
  local ball = e.ball
  timer.cancel(ball.launch_timer)
  ball.dx, ball.dy = bounces.steepened(e.dx, e.dy)
  ball.grip, ball.is_new, ball.launch_timer, ball.bounced = nil, nil, nil, run.tick
end)

events.obey("recall", function(e) balls.present(e.ball) end)

---@param ball Ball
---@param distance number
local function fly(ball, distance)
  for _ = 1, MOST_CONTACTS_A_TICK do
    local contact = sweep.next(ball, distance, state.paddles, state.active.floor ~= nil)
    local step = contact and contact.time or distance
    ball.x, ball.y, distance = ball.x + ball.dx * step, ball.y + ball.dy * step, distance - step
    if not contact then return end
    bounces[contact.surface](ball, contact)
    if ball.grip then return end
  end
end

---@param ball Ball
---@return boolean
local function is_lost(ball)
  if ball.y - ball.radius <= state.field.height then return false end
  if not emit("miss", { ball = ball, player = ball.player }).cancel then return true end
  ball.y, ball.dy = math.min(ball.y, state.field.height - ball.radius), -math.abs(ball.dy)
  return false
end

---@param ball Ball
---@param speed number
local function update(ball, speed)
  if ball.grip then
    ride_paddle(ball)
    if input.pressed("launch", ball.player) then emit("launch", { ball = ball }) end
    if ball.grip then return end
  end
  ball.idle = ball.idle + 1
  fly(ball, speed)
  if bounces.idle_for(ball, rules.ball.recall_after) then
    ball.idle = 0
    emit("recall", { ball = ball, player = ball.player })
  end
end

function balls.update()
  -- A handler may end the round, and with it this list.
  local list, speed = state.balls, balls.speed()
  for index = #list, 1, -1 do
    if list ~= state.balls then return end
    update(list[index], speed)
    if is_lost(list[index]) then table.remove(list, index) end
  end
end

function balls.remove_all()
  for _, ball in ipairs(state.balls or {}) do
    timer.cancel(ball.launch_timer)
  end
  state.balls = {}
end

return balls
