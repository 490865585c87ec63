-- A snake's life: where it is born, how fast it goes, what it eats and scores, and how it dies.

local Map = require("play.map")
local ask = require("play.ask")
local events = require("lib.events")
local expect = require("lib.expect")
local field = require("play.field")
local items = require("play.items")

local snakes = {}

local RUNWAY = 3 -- the clear cells that a snake needs ahead to come back
local RETRY_SECONDS = 0.5 -- the wait when it has them nowhere

local expect_level = expect.number(-1000000000, 1000000000)

---@param player integer
---@return Snake
function snakes.new(player)
  local is_rival = player > run.players
  local name = run.players == 1 and "You" or "Player " .. player
  return {
    player = player,
    name = is_rival and "Rival " .. player - run.players or name,
    rival = is_rival,
    alive = false,
    body = {},
    home = { x = 1, y = 1, direction = "right" },
    direction = "right",
    turns = {},
    growth = 0,
    step_seconds = rules.step_seconds,
    score = 0,
    eaten = 0,
    longest = 0,
    lives = not is_rival and rules.lives or nil,
    wins = 0,
  }
end

---All snakes go at the speed that the leading player has earned.
function snakes.update_speed()
  state.speed = 1
  for player = 1, run.players do
    local level = rules.speed_level(state.snakes[player])
    expect_level(level, "rules.speed_level's result")
    state.speed = math.max(state.speed, math.floor(level))
  end
end

---Sets the timer for a snake's next step.
---@param snake Snake
---@param delay number
function snakes.schedule(snake, delay)
  local fastest = math.min(rules.fastest_step, rules.step_seconds)
  local seconds = math.max(fastest, rules.step_seconds - rules.speed_up * (state.speed - 1))
    * rules.tempos[options.tempo]
  snake.step_seconds = ask.about("pace", snake, { seconds = seconds }, { "seconds" }).seconds
  timer.cancel(snake.timer)
  snake.timer = timer.after(delay + snake.step_seconds, "step", { player = snake.player })
end

---@param head Segment
---@return boolean
local function has_runway(head)
  local cell = head
  for _ = 1, math.min(RUNWAY, state.width // 2, state.height // 2) do
    cell = field.ahead(cell, head.direction)
    if not field.contains(cell) or field.snake_at(cell) or field.wall_at(cell) then return false end
  end
  return true
end

---At home if that is safe, or else anywhere that is.
---@param snake Snake
---@return Segment?
local function birthplace(snake)
  local home = { x = snake.home.x, y = snake.home.y, direction = snake.home.direction }
  local is_new_round = #snake.body == 0
  local function is_safe(head) return not field.is_near_a_head(head, RUNWAY) and has_runway(head) end
  if field.is_free(home) and (is_new_round or is_safe(home)) then return home end

  local map, dice = Map.survey(), random("birthplace")
  for _, place in ipairs(dice:shuffle(map:open_places())) do
    local cell = map:cell(place)
    local head = { x = cell.x, y = cell.y, direction = dice:pick(field.DIRECTION_NAMES) }
    if is_safe(head) then return head end
  end
end

---Lays the body out behind the head. What does not fit is grown on the way.
---@param snake Snake
---@param head Segment
local function lay_out(snake, head)
  snake.alive, snake.body, snake.direction, snake.turns = true, { head }, head.direction, {}
  snake.trail, snake.died_at, snake.born_at = nil, nil, run.tick
  while #snake.body < rules.start_length do
    local behind = field.beside(snake.body[#snake.body], field.DIRECTIONS[head.direction].opposite)
    if not field.is_free(behind) then break end
    behind.direction = head.direction
    table.insert(snake.body, behind)
  end
  snake.growth = rules.start_length - #snake.body
  snake.longest = math.max(snake.longest, #snake.body)
  snake.resting = true
end

---Puts a snake on the field or, where there is no room, tries again soon.
---@param snake Snake
function snakes.hatch(snake)
  timer.cancel(snake.timer)
  local head = birthplace(snake)
  if head then return lay_out(snake, head) end
  snake.timer = timer.after(RETRY_SECONDS, "spawn", { player = snake.player })
end

events.player_command("spawn", function(snake)
  if snake.alive or not state.playing then return end
  snakes.hatch(snake)
  if snake.alive then snakes.schedule(snake, rules.ready_seconds) end
end)

events.player_command("score", function(snake, e)
  ask.check("score", e, { "points" })
  local is_solo = run.players == 1 and not snake.rival
  local points = math.max(e.points, -(is_solo and state.score or snake.score))
  if not snake.rival then state.score = state.score + points end
  snake.score = is_solo and state.score or snake.score + points
end)

events.player_command("die", function(snake, e)
  if not (snake.alive and state.playing) then return end
  snake.alive, snake.died_at = false, run.tick
  timer.cancel(snake.timer)
  if not state.rounds_to_win then
    snake.lives = snake.lives and snake.lives - 1
    if (snake.lives or 1) > 0 then snake.timer = timer.after(rules.respawn_seconds, "spawn", { player = e.player }) end
  end
  ask.about("died", snake, { cause = e.cause })
end)

---@param snake Snake
---@param item Item
---@return EatEvent? meal nil if a mod refused it
function snakes.feed(snake, item)
  local points, growth = field.worth(field.kind_of(item))
  local meal = { kind = item.kind, item = item, points = points, growth = growth }
  if ask.about("eat", snake, meal, { "points", "growth" }).cancel then return end
  items.discard(item)
  snake.growth = snake.growth + meal.growth
  if item.kind == "food" then snake.eaten = snake.eaten + 1 end
  emit("score", { player = snake.player, points = meal.points })
  return meal
end

return snakes
