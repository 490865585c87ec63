-- Answers each event with something to see.

local colours = require("draw.colours")
local effects = require("lib.effects")
local events = require("lib.events")
local field = require("play.field")
local panels = require("draw.panels")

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
  local x, y, width, height = box_on_screen(e.brick)
  effects.shards(x, y, width, height, colours.of_brick(e.brick))
end)

events.follow("hit_thing", function(e)
  local thing, scale = e.thing, state.field.scale
  if not thing or thing.hits ~= 0 then return end
  local x, y = field.to_screen(thing.x - thing.width / 2, thing.y - thing.height / 2)
  effects.shards(x, y, thing.width * scale, thing.height * scale, thing.colour)
end)

events.follow("place", function(e)
  if e.grown then effects.flash(box_on_screen(e.brick)) end
  if e.bonus then state.has_bonuses = true end
end)

events.follow("drop", function() state.has_bonuses = true end)

events.follow("explode", function(e)
  local x, y = field.centre(e)
  ripple(x, y, 40, rules.palette.orange)
  effects.shake(3)
end)

events.follow("score", function(e)
  if e.x and e.y and e.points ~= 0 then
    float(e.points, e.x, e.y, e.reason == "brick" and rules.palette.text or rules.palette.yellow)
  end
end)

events.follow("collect", function(e)
  local kind, paddle = rules.bonuses[e.kind], state.paddles[e.player]
  state.has_bonuses = true
  ripple(paddle.x, paddle.y, 28, colours.of_bonus(kind))
  if not kind.points then float(panels.label(e.kind), paddle.x, paddle.y - 24, colours.of_bonus(kind)) end
end)

events.follow("bounce", function(e)
  if e.surface ~= "brick" then ripple(e.ball.x, e.ball.y, e.surface == "wall" and 8 or 14, rules.palette.faint) end
end)

events.follow("recall", function(e) ripple(e.ball.x, e.ball.y, 24, rules.palette.text) end)
events.follow("miss", function(e)
  local x, y = math.max(0, math.min(e.ball.x, state.field.width)), math.max(0, math.min(e.ball.y, state.field.height))
  ripple(x, y, 36, rules.palette.red)
end)
events.follow("descend", function() effects.shake(2) end)
events.follow("lose_life", function() effects.shake(5) end)
