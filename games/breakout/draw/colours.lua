-- The colours of things in the field.

local field = require("play.field")
local hud = require("lib.hud")

local colours = {}

---@param brick Brick
---@return Colour
function colours.of_brick(brick) return hud.colour(field.kind_of(brick).colour) end

---@param paddle Paddle
---@return Colour
function colours.of_paddle(paddle)
  local list = rules.paddle.colours
  return hud.colour(list[(paddle.player - 1) % #list + 1])
end

---Gold for points, green for other good things, red for bad, and purple for a gamble.
---@param kind BonusKind
---@return Colour
function colours.of_bonus(kind)
  if kind.good == nil then return rules.palette.purple end
  if not kind.good then return rules.palette.red end
  return kind.points and rules.palette.yellow or rules.palette.green
end

---@return Colour
function colours.of_ball()
  if state.active.energy then return rules.palette.cyan end
  if state.active.explosive then return rules.palette.orange end
  if state.active.chaos then return rules.palette.purple end
  return state.active.weak and rules.palette.faint or hud.colour(rules.ball.colour)
end

return colours
