-- Turning, stepping and crashing. Each snake has a timer of its own, and those that are due at the
-- same moment move together, so that neither player wins a tie.

local ask = require("play.ask")
local bot = require("bot")
local crates = require("play.crates")
local events = require("lib.events")
local field = require("play.field")
local items = require("play.items")
local snakes = require("play.snakes")
local waiting = require("play.waiting")

---@class Stride
---@field snake Snake
---@field to Segment
---@field cause string? what it crashes into

on("press", function(e)
  if state.awaits_key and not e.action:find("^ui_") then waiting.finish() end
  if field.DIRECTIONS[e.action] then emit("turn", { player = e.player, direction = e.action }) end
end)

events.player_command("turn", function(snake, e)
  ask.check("turn", e, { "direction" })
  waiting.finish() -- a mod may steer without any key
  local reverse = field.DIRECTIONS[e.direction].opposite
  if rules.turn_queue then
    -- A turn is judged against the one before it, so that two quick ones make a U.
    local before = snake.turns[#snake.turns] or snake.direction
    local is_a_turn = before ~= e.direction and before ~= reverse
    if is_a_turn and #snake.turns < rules.turn_queue then table.insert(snake.turns, e.direction) end
  elseif snake.direction ~= reverse then
    snake.turns = { e.direction }
  end
end)

---@param snake Snake
---@return Stride?
local function plan(snake)
  -- A snake that has waited at a wall may have a turn left over that leads down its own neck.
  if snake.turns[1] == field.DIRECTIONS[snake.direction].opposite then snake.turns = {} end
  local direction = snake.turns[1] or snake.direction
  local to = field.ahead(snake.body[1], direction)
  local e = ask.about("move", snake, { x = to.x, y = to.y, direction = direction }, { "x", "y" })
  snake.resting = true
  if e.cancel then return nil end
  table.remove(snake.turns, 1)
  return { snake = snake, to = { x = math.floor(e.x), y = math.floor(e.y), direction = direction } }
end

---@param strides Stride[]
---@return table<Segment, boolean>
local function leaving_tails(strides)
  local tails = {}
  for _, stride in ipairs(rules.tail_is_free and strides or {}) do
    local snake, item = stride.snake, field.item_at(stride.to)
    tails[snake.body[#snake.body]] = snake.growth < 1 and not item
  end
  return tails
end

---@param stride Stride
---@param strides Stride[]
---@param tails table<Segment, boolean>
---@return string? cause
local function obstacle(stride, strides, tails)
  if not field.contains(stride.to) then return "edge" end
  local wall = field.wall_at(stride.to)
  if wall and not crates.push(wall, stride.to.direction) then return "wall" end
  local owner = field.snake_at(stride.to, tails)
  if owner then return owner == stride.snake and "self" or "snake" end
  for _, other in ipairs(strides) do
    if other ~= stride and field.distance(other.to, stride.to) == 0 then return "snake" end
  end
end

---@param snake Snake
---@param to Segment
local function advance(snake, to)
  local body, item = snake.body, field.item_at(to)
  table.insert(body, 1, to)
  snake.direction = to.direction
  local meal = item and field.is_edible(field.kind_of(item)) and snakes.feed(snake, item)

  snake.trail, snake.resting = nil, false
  snake.growth = snake.growth - 1
  while snake.growth < 0 and #body > field.SHORTEST_SNAKE do
    snake.trail, snake.growth = table.remove(body), snake.growth + 1
  end
  snake.growth = math.max(0, snake.growth)
  snake.longest = math.max(snake.longest, #body)

  if meal then
    ask.about("ate", snake, { kind = meal.kind, item = item, points = meal.points, growth = meal.growth })
  end
  for _, shared in ipairs(field.shared_items_at(to)) do
    ask.about("touched", snake, { kind = shared.kind, item = shared })
  end
  ask.about("moved", snake, { x = to.x, y = to.y })
end

---A snake that is spared goes through snakes, and waits at walls.
---@param stride Stride
local function carry_out(stride)
  local snake, to, cause = stride.snake, stride.to, stride.cause
  local crash = cause and ask.about("crash", snake, { cause = cause, x = to.x, y = to.y, item = field.wall_at(to) })
  if crash and not crash.cancel then
    emit("die", { player = snake.player, cause = cause })
    if not snake.alive then snake.direction = to.direction end
  elseif cause ~= "edge" and cause ~= "wall" then
    advance(snake, to)
  end
end

---@param movers Snake[]
local function move_together(movers)
  bot.steer_rivals(movers)
  local strides = {}
  for _, snake in ipairs(movers) do
    strides[#strides + 1] = plan(snake)
  end
  local tails = leaving_tails(strides)
  for _, stride in ipairs(strides) do
    stride.cause = obstacle(stride, strides, tails)
  end
  for _, stride in ipairs(strides) do
    if stride.snake.alive then carry_out(stride) end
  end
end

events.prepare("step", function(e) e.player = e.player or 1 end)

-- Cancelling it would stop the snake's timer for good, so a step is vetoed through `move`.
on("step", function(e)
  ask.check("step", e, { "player" })
  if not state.playing then return end
  if state.awaits_key then waiting.finish() end
  local movers = {}
  for player, snake in ipairs(state.snakes) do
    if snake.alive and (player == e.player or timer.left(snake.timer) == 0) then table.insert(movers, snake) end
  end
  move_together(movers)
  items.restock()
  snakes.update_speed()
  for _, snake in ipairs(movers) do
    if snake.alive and state.playing then snakes.schedule(snake, 0) end
  end
end, events.OBEY)
