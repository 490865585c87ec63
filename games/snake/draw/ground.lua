-- The chequered field, and a fence that is only a row of posts where snakes can wrap through it.

local field = require("play.field")
local hud = require("lib.hud")
local paint = require("draw.paint")
local terrain = require("draw.terrain")
local view = require("draw.view")

local FENCE = 6 -- pixels

---@param colour Colour
---@param size integer
local function draw_posts(colour, size)
  local width, height = state.width * size, state.height * size
  for x = size // 2 - 1, width, size do
    gfx.rect(x, -5, 3, 3, colour)
    gfx.rect(x, height + 2, 3, 3, colour)
  end
  for y = size // 2 - 1, height, size do
    gfx.rect(-5, y, 3, 3, colour)
    gfx.rect(width + 2, y, 3, 3, colour)
  end
end

---@param colour Colour
---@param width integer
---@param height integer
local function draw_fence(colour, width, height)
  local left, across, down = -FENCE, width + 2 * FENCE, height + 2 * FENCE
  local edge = paint.darker(colour, 0.55)
  gfx.rect(left + 2, height + FENCE, across - 4, 3, "#00000038")
  gfx.frame(left, left, across, down, colour, FENCE)
  gfx.frame(left, left, across, down, edge)
  gfx.frame(left + 1, left + 1, across - 2, down - 2, paint.lighter(colour, 0.35))
  gfx.frame(-1, -1, width + 2, height + 2, edge)
  for corner = 0, 3 do
    local x, y = corner % 2 * (width + FENCE) - FENCE - 2, corner // 2 * (height + FENCE) - FENCE - 2
    paint.rounded(x, y, 10, 10, edge)
    gfx.rect(x + 2, y + 2, 6, 5, paint.lighter(colour, 0.35))
  end
end

---@param size integer
return function(size)
  local theme, width, height = view.theme(), state.width * size, state.height * size
  if field.wraps() then
    draw_posts("#ffffffb0", size)
  else
    draw_fence(hud.colour(theme.fence), width, height)
  end
  terrain.floor(theme, 0, 0, state.width, state.height, size)
  view.dim(0, 0, width, height)
end
