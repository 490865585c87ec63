-- Answers each event with something to see.

local colours = require("draw.colours")
local effects = require("lib.effects")
local events = require("play.events")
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

---Floats words from a place in the field, far enough from its sides to be read.
local function float(text, x, y, colour)
  local margin = (#tostring(text) * 4 + 2) / state.field.scale
  x, y = field.to_screen(math.max(margin, math.min(x, state.field.width - margin)), math.max(y, 24))
  effects.float(text, x, y - 4, colour)
end

events.follow("hit", function(e)
  if field.stands(e.brick) then effects.flash(box_on_screen(e.brick)) end
end)

events.follow("break", function(e)
  local x, y, width, height = box_on_screen(e.brick)
  effects.shards(x, y, width, height, colours.of_brick(e.brick))
end)

events.follow("place", function(e)
  if e.grown then effects.flash(box_on_screen(e.brick)) end
end)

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
  ripple(paddle.x, paddle.y, 28, colours.of_bonus(kind))
  if not kind.points then float(panels.label(e.kind), paddle.x, paddle.y - 24, colours.of_bonus(kind)) end
end)

events.follow("bounce", function(e)
  if e.surface ~= "brick" then ripple(e.ball.x, e.ball.y, e.surface == "wall" and 8 or 14, rules.palette.faint) end
end)

events.follow("recall", function(e) ripple(e.ball.x, e.ball.y, 24, rules.palette.text) end)
events.follow("miss", function(e) ripple(e.ball.x, state.field.height, 36, rules.palette.red) end)
events.follow("descend", function() effects.shake(2) end)
events.follow("lose_life", function() effects.shake(5) end)
