-- The gun: while that bonus lasts, the launch key fires.

local events = require("lib.events")
local field = require("play.field")
local things = require("play.things")

local gun = {}

events.player_command("fire", function(paddle, e)
  paddle.fired = run.tick
  table.insert(state.shots, { x = e.x, y = e.y, player = e.player })
end)

events.prepare("fire", function(e)
  local paddle = state.paddles[e.player]
  e.x, e.y = e.x or paddle.x, e.y or paddle.y
end)

---@param paddle Paddle
---@return boolean
local function pulls_trigger(paddle)
  if paddle.guards or paddle.player > run.players then return false end -- shots only go up
  local is_loaded = not paddle.fired or run.tick - paddle.fired >= rules.gun.reload * run.ticks_per_second
  return is_loaded and (input.held("launch", paddle.player) or input.pressed("launch", paddle.player))
end

---Moves a shot up.
---@param shot Shot
---@return Brick? brick the first in its way
local function rise(shot)
  local column, height = math.floor(shot.x / state.field.brick_width) + 1, state.field.brick_height
  local from = shot.y
  shot.y = shot.y - rules.gun.speed
  for row = math.floor(from / height) + 1, math.floor(shot.y / height) + 1, -1 do
    local brick = field.brick_at(column, row)
    if brick then return brick end
  end
end

function gun.update()
  if not state.active.gun and #state.shots == 0 then return end
  for _, paddle in ipairs(state.paddles) do
    if state.active.gun and pulls_trigger(paddle) then emit("fire", { player = paddle.player }) end
  end
  local shots = state.shots
  for index = #shots, 1, -1 do
    local shot = shots[index]
    local brick = rise(shot)
    local thing = not brick and things.in_line_of_fire(shot.x, shot.y, shot.y + rules.gun.speed)
    if brick or thing or shot.y < 0 then table.remove(shots, index) end
    if brick then emit("hit", { brick = brick, by = "shot", player = shot.player }) end
    if thing then emit("hit_thing", { thing = thing, by = "shot", player = shot.player }) end
  end
end

return gun
