-- The sparks, ripples and floating points that answer what happens.

local effects = require("lib.effects")
local view = require("draw.view")

local MOST_BURSTS = 16 -- along a dead snake

---@param cell Cell
---@param colour Colour
local function burst(cell, colour)
  local size, x, y = view.cell_size(), view.centre_of(cell)
  effects.shards(x - size / 2, y - size / 2, size, size, colour)
end

on("ate", function(e)
  local colour, x, y = view.item_colour(e.item), view.centre_of(e.item)
  burst(e.item, colour)
  effects.ripple(x, y, 1.5 * view.cell_size(), colour)
  if e.snake.rival or e.points == 0 then return end
  local points = (e.points > 0 and "+" or "") .. (math.tointeger(e.points) or e.points)
  effects.float(points, x, math.max(y - 16, 28), e.points > 0 and rules.palette.accent or rules.palette.red)
end)

on("died", function(e)
  if rules.ending_seconds == 0 then return end -- the last frame would freeze in mid-shake
  local body = e.snake.body
  for index = 1, #body, #body // MOST_BURSTS + 1 do
    burst(body[index], view.snake_colour(e.snake))
  end
  if not e.snake.rival then effects.shake(5) end
end)
