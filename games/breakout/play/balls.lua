-- Balls: serving, holding, launching, flying and falling out.

local bounces = require("play.bounces")
local events = require("lib.events")
local sides = require("play.sides")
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

---The heading with which a paddle serves a ball.
---@param ball Mover
---@param paddle Paddle
---@return number dx
---@return number dy
local function serve_heading(ball, paddle)
  local side = sides.of(paddle)
  return sides.heading(side, rules.aim.serve(sides.ball(side, ball), sides.paddle(paddle)))
end

---The place of a ball that rests on the middle of a paddle.
---@param paddle Paddle
---@param radius number
---@return number x
---@return number y
local function resting_place(paddle, radius)
  local bat = sides.paddle(paddle)
  return sides.place(sides.of(paddle), bat.x, bat.y - radius)
end

---@param ball Ball
local function ride_paddle(ball)
  local paddle, margin = state.paddles[ball.player], ball.radius
  local side, bat = sides.of(paddle), sides.paddle(paddle)
  local along = math.max(margin, math.min(bat.x + ball.grip * bat.width / 2, sides.size(side) - margin))
  ball.x, ball.y = sides.place(side, along, bat.y - margin)
  if ball.is_new then
    ball.dx, ball.dy = serve_heading(ball, paddle)
  end
end

events.prepare("add_ball", function(e)
  e.player, e.radius = e.player or 1, e.radius or rules.ball.radius
  local paddle = state.paddles[e.player]
  local x, y = resting_place(paddle, e.radius)
  e.x, e.y = e.x or x, e.y or y
  if not (e.dx and e.dy) then
    e.dx, e.dy = serve_heading(e, paddle)
  end
  if #state.balls >= MOST_BALLS then e.cancel = true end
end)

events.command("add_ball", function(e)
  local dx, dy = bounces.steepened(e.dx, e.dy)
  e.ball = { x = e.x, y = e.y, dx = dx, dy = dy, radius = e.radius, player = e.player, idle = 0, bounced = run.tick }
  table.insert(state.balls, e.ball)
end)

---Puts a ball in the middle of its player's paddle, to be served.
---@param ball Ball
function balls.present(ball)
  local paddle = state.paddles[ball.player]
  local x, y = resting_place(paddle, ball.radius)
  ball.x, ball.is_new, ball.idle = x, true, 0
  if paddle.guards then ball.y = y end
  emit("hold", { ball = ball, player = ball.player })
  if not ball.grip then
    ball.y, ball.is_new = y, nil
  end
end

events.command("hold", function(e)
  local ball, paddle = e.ball, state.paddles[e.player]
  local bat, along = sides.paddle(paddle), sides.seen(sides.of(paddle), ball.x, ball.y)
  ball.player, ball.grip = e.player, math.max(-1, math.min(1, (along - bat.x) / (bat.width / 2)))
  ride_paddle(ball)
  timer.cancel(ball.launch_timer)
  local wait = rules.serve.launch_after
  ball.launch_timer = wait and timer.after(wait, "launch", { ball = ball }) or nil
end)

events.prepare("launch", function(e)
  e.player, e.dx, e.dy = e.ball.player, e.dx or e.ball.dx, e.dy or e.ball.dy
end)

events.command("launch", function(e)
  local ball = e.ball
  timer.cancel(ball.launch_timer)
  ball.dx, ball.dy = bounces.steepened(e.dx, e.dy)
  ball.grip, ball.is_new, ball.launch_timer, ball.bounced = nil, nil, nil, run.tick
end)

events.command("recall", function(e) balls.present(e.ball) end)

---@param ball Ball
---@param distance number
local function fly(ball, distance)
  for _ = 1, MOST_CONTACTS_A_TICK do
    local contact = sweep.next(ball, distance, state.paddles, state.active.floor ~= nil)
    local step = contact and contact.time or distance
    ball.x, ball.y, distance = ball.x + ball.dx * step, ball.y + ball.dy * step, distance - step
    if not contact then return end
    bounces[contact.surface](ball, contact)
    if ball.grip or ball.is_gone then return end
  end
end

---@param list Ball[]
---@param ball Ball
local function take_out(list, ball)
  for index, other in ipairs(list) do
    if other == ball then
      ball.is_gone = true
      table.remove(list, index)
      return
    end
  end
end

events.command("remove_ball", function(e)
  take_out(state.balls, e.ball)
  if e.ball and e.ball.is_gone then timer.cancel(e.ball.launch_timer) end
end)

---The side by which a ball has left the field, if it has.
---@param ball Ball
---@return Side?
local function exit_of(ball)
  local area, radius = state.field, ball.radius
  if ball.y - radius > area.height then return "bottom" end
  if area.open.top and ball.y + radius < 0 then return "top" end
  if area.open.left and ball.x + radius < 0 then return "left" end
  if area.open.right and ball.x - radius > area.width then return "right" end
end

---Loses a ball that has left the field or, if a mod won't have that, sends it back in.
---@param list Ball[]
---@param ball Ball
---@param side Side
local function miss(list, ball, side)
  if not emit("miss", { ball = ball, player = ball.player, side = side }).cancel then
    take_out(list, ball)
    return events.offer("missed", { ball = ball, player = ball.player, side = side })
  end
  local seen, _, depth = sides.ball(side, ball), sides.size(side)
  local along, down, dx, dy = seen.x, math.min(seen.y, depth - ball.radius), seen.dx, -math.abs(seen.dy)
  ball.x, ball.y = sides.place(side, along, down)
  ball.dx, ball.dy = sides.heading(side, dx, dy)
end

---@param ball Ball
---@param speed number
local function update(ball, speed)
  if ball.grip then
    ride_paddle(ball)
    -- The computer's paddles wait for nothing.
    if ball.player > run.players or input.pressed("launch", ball.player) then emit("launch", { ball = ball }) end
    if ball.grip then return end
  end
  ball.idle = ball.idle + 1
  fly(ball, speed)
  if not ball.is_gone and bounces.idle_for(ball, rules.ball.recall_after) then
    ball.idle = 0
    emit("recall", { ball = ball, player = ball.player })
  end
end

function balls.update()
  -- A handler may remove any ball, or end the round and with it this list.
  local list, speed = state.balls, balls.speed()
  local at_first = { table.unpack(list) }
  for index = 1, #at_first do
    at_first[index].is_gone = nil
  end
  for index = #at_first, 1, -1 do
    if list ~= state.balls then return end
    local ball = at_first[index]
    if not ball.is_gone then update(ball, speed) end
    local side = not ball.is_gone and exit_of(ball)
    if side then miss(list, ball, side) end
  end
end

function balls.remove_all()
  for _, ball in ipairs(state.balls or {}) do
    timer.cancel(ball.launch_timer)
  end
  state.balls = {}
end

return balls
