-- Puts the layers of `rules.draw` together.

local bonuses = require("play.bonuses")
local bursts = require("draw.bursts")
local colours = require("draw.colours")
local effects = require("lib.effects")
local field = require("play.field")
local hud = require("lib.hud")
local rounds = require("play.rounds")
local scenery = require("art.scenery")

local WALL = 5 -- pixels thick

---@param brick Brick
---@param waves Wave[]
local function draw_brick(brick, waves)
  local x, y, width, height = field.box(brick)
  local dx, dy = bursts.jolt(waves, x + width / 2, y + height / 2)
  local is_jolted = dx ~= 0 or dy ~= 0
  if is_jolted then
    gfx.push()
    gfx.translate(dx, dy)
  end
  rules.draw.brick(brick, x, y, width, height, colours.of_brick(brick))
  if is_jolted then gfx.pop() end
end

local function draw_bricks()
  local waves = bursts.waves()
  for _, brick in ipairs(field.bricks()) do
    if brick.struck or not field.kind_of(brick).hidden then draw_brick(brick, waves) end
  end
end

local function draw_things()
  for _, thing in ipairs(rules.draw.thing and state.field.things or {}) do
    rules.draw.thing(thing, thing.x - thing.width / 2, thing.y - thing.height / 2, thing.width, thing.height)
  end
end

---The walls are bright, and the sides where a ball is lost are dim.
---@param width number
---@param height number
local function draw_plain_edges(width, height)
  local area, dim = state.field, rules.palette.raised
  gfx.frame(area.left - 2, area.top - 2, width + 4, height + 4, rules.palette.faint, 2)
  if area.open.bottom then gfx.rect(area.left, area.top + height, width, 2, dim) end
  if area.open.top then gfx.rect(area.left, area.top - 2, width, 2, dim) end
  if area.open.left then gfx.rect(area.left - 2, area.top, 2, height, dim) end
  if area.open.right then gfx.rect(area.left + width, area.top, 2, height, dim) end
end

---A side where a ball is lost has no wall.
---@param width number
---@param height number
local function draw_walls(width, height)
  local area, trim = state.field, scenery.now().trim
  local left, top = area.left - WALL, area.top - WALL
  if not area.open.left then hud.block(left, top, WALL, height + WALL, trim) end
  if not area.open.right then hud.block(area.left + width, top, WALL, height + WALL, trim) end
  if not area.open.top then hud.block(left, top, width + 2 * WALL, WALL, trim) end
end

local function draw_field()
  local draw, light = rules.draw, bonuses.active_value("light")
  draw.field(state.field.width, state.field.height)
  if rules.descent.wait then draw.line(state.field.rows * state.field.brick_height) end
  draw_bricks()
  draw_things()
  if light then draw.darkness(light) end
  if state.active.floor then draw.floor(timer.left(state.active.floor) or 0) end
  for _, shot in ipairs(state.shots) do
    draw.shot(shot)
  end
  for _, drop in ipairs(state.drops) do
    if rules.bonuses[drop.kind] then draw.drop(drop, rules.bonuses[drop.kind]) end
  end
  for _, paddle in ipairs(state.paddles) do
    draw.paddle(paddle, colours.of_paddle(paddle))
  end
  for _, ball in ipairs(state.balls) do
    draw.ball(ball, colours.of_ball())
  end
end

---@return string?
local function banner()
  if state.phase == "ready" then return run.tick > 0 and "Get ready" or nil end
  if state.phase == "cleared" then return state.level.skipped and "Skipped" or "Level clear" end
  if state.phase == "won" then
    return state.level.winner and "Player " .. state.level.winner .. " wins!" or "You win!"
  end
  if state.phase == "lost" then return "Game over" end
end

---@return string?
local function hint()
  if rounds.may_skip() then return ("Stuck? %s skips this level"):format(input.label("skip")) end
  for _, ball in ipairs(state.balls) do
    if ball.is_new and ball.player <= run.players then
      return ("%s launches"):format(input.label("launch", ball.player))
    end
  end
  for player = 1, state.active.gun and run.players or 0 do
    if not state.paddles[player].fired then return ("%s fires"):format(input.label("launch", player)) end
  end
end

on("draw", function()
  if state.phase == "menu" then return end
  local area = state.field
  local width, height = area.width * area.scale, area.height * area.scale
  rules.draw.background()
  gfx.push()
  gfx.translate(effects.offset())
  local draw_edges = rules.field.plain_look and draw_plain_edges or draw_walls
  draw_edges(width, height)
  gfx.clip(area.left, area.top, width, height)
  gfx.push()
  gfx.translate(area.left, area.top)
  gfx.scale(area.scale)
  draw_field()
  gfx.pop()
  effects.draw()
  gfx.pop()
  rules.draw.hud()
  rules.draw.overlay(banner(), hint())
end)
