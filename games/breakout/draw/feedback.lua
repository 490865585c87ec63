-- Answers each event with something to see.

local colours = require("draw.colours")
local effects = require("lib.effects")
local events = require("lib.events")
local field = require("play.field")
local figures = require("draw.figures")

require("draw.bursts")

local feedback = {}

---@param cell Cell
local function box_on_screen(cell)
  local x, y, width, height = field.box(cell)
  x, y = field.to_screen(x, y)
  return x, y, width * state.field.scale, height * state.field.scale
end

local function ripple(x, y, radius, colour)
  x, y = field.to_screen(x, y)
  effects.ripple(x, y, radius, colour)
end

---Sparks at a place in the field: all round, or in a fan about this angle.
---@param angle number?
local function sparks(x, y, radius, colour, angle)
  if rules.field.plain_look then return ripple(x, y, radius, colour) end
  x, y = field.to_screen(x, y)
  effects.add { kind = "ball_sparks", seconds = 0.3, x = x, y = y, radius = radius, colour = colour, angle = angle }
end

---A box in the field, by its middle, flies apart.
---@param is_in_fire boolean? it needs no flash of its own
local function shatter(x, y, width, height, colour, is_in_fire)
  local scale = state.field.scale
  x, y = field.to_screen(x, y)
  width, height = width * scale, height * scale
  if rules.field.plain_look then return effects.shards(x - width / 2, y - height / 2, width, height, colour) end
  effects.add {
    kind = "brick_burst",
    seconds = 0.75,
    x = x,
    y = y,
    width = width,
    height = height,
    colour = colour,
    is_in_fire = is_in_fire or nil,
  }
end

---A ball of fire at a place in the field. It breaks nothing.
---@param x number
---@param y number
---@param radius number
function feedback.fire(x, y, radius)
  x, y = field.to_screen(x, y)
  effects.add { kind = "fire_burst", seconds = 0.7, x = x, y = y, radius = radius }
  effects.shake(radius // 10)
end

---The newest words or figure afloat that new ones at this place on the screen would cover.
---@return Effect?
local function float_near(x, y)
  local nearest
  for _, effect in ipairs(state.effects or {}) do
    local is_fresh = effect.kind == "float" and run.tick - effect.born < 24
    if is_fresh and math.abs(effect.x - x) < 64 and math.abs(effect.y - y) < 40 then nearest = effect end
  end
  return nearest
end

---Floats words or a figure from a place in the field. In a crowd, figures add up and words queue.
---@param text string|number
local function float(text, x, y, colour)
  local margin = (math.max(5, #tostring(text)) * 4 + 2) / state.field.scale
  x, y = field.to_screen(math.max(margin, math.min(x, state.field.width - margin)), math.max(y, 32))
  local other = float_near(x, y)
  if other and type(other.text) == "number" and type(text) == "number" then
    other.text = other.text + text
  else
    effects.float(text, x, other and other.y + 10 or y - 4, colour)
  end
end

events.follow("hit", function(e)
  if field.stands(e.brick) then effects.flash(box_on_screen(e.brick)) end
end)

events.follow("break", function(e)
  local x, y = field.centre(e.brick)
  shatter(x, y, state.field.brick_width, state.field.brick_height, field.kind_of(e.brick).colour, e.by == "blast")
end)

events.follow("hit_thing", function(e)
  local thing = e.thing
  if thing and thing.hits == 0 then shatter(thing.x, thing.y, thing.width, thing.height, thing.colour) end
end)

events.follow("place", function(e)
  if e.grown then effects.flash(box_on_screen(e.brick)) end
  if e.bonus then state.has_bonuses = true end
end)

events.follow("drop", function() state.has_bonuses = true end)

events.follow("explode", function(e)
  local x, y = field.centre(e)
  feedback.fire(x, y, 42)
end)

events.follow("score", function(e)
  if e.x and e.y and e.points ~= 0 then float(e.points, e.x, e.y, e.reason == "brick" and "text" or "yellow") end
end)

events.follow("collect", function(e)
  local kind, paddle = rules.bonuses[e.kind], state.paddles[e.player]
  state.has_bonuses = true
  sparks(paddle.x, paddle.y, 28, colours.of_bonus(kind))
  if not kind.points then float(figures.label(e.kind), paddle.x, paddle.y - 24, colours.of_bonus(kind)) end
end)

events.follow("bounce", function(e)
  local ball, surface = e.ball, e.surface
  if rules.field.plain_look then
    if surface ~= "brick" then ripple(ball.x, ball.y, surface == "wall" and 8 or 14, "faint") end
  elseif surface ~= "brick" or e.brick and field.stands(e.brick) then
    local paddle = surface == "paddle" and state.paddles[e.player]
    if paddle then paddle.struck = run.tick end
    sparks(ball.x, ball.y, surface == "wall" and 9 or 15, paddle and "cyan" or "text", math.atan(e.dy, e.dx))
  end
end)

events.follow("clear", function(e)
  if e.skipped or rules.field.plain_look then return end
  effects.add { kind = "confetti_burst", seconds = 1.5, x = gfx.width / 2, y = gfx.height * 0.4 }
end)

events.follow("recall", function(e) ripple(e.ball.x, e.ball.y, 24, rules.palette.text) end)
events.follow("miss", function(e)
  local x, y = math.max(0, math.min(e.ball.x, state.field.width)), math.max(0, math.min(e.ball.y, state.field.height))
  sparks(x, y, 36, "red")
end)
events.follow("descend", function() effects.shake(2) end)
events.follow("lose_life", function() effects.shake(5) end)

on("press", figures.note_press)

return feedback
