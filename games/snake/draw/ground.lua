-- The chequered field, and a fence that is broken where snakes can wrap through it.

local field = require("play.field")

local FENCE = 4 -- pixels

---@param size integer
local function draw_open_fence(size)
  local width, height, colour = state.width * size, state.height * size, rules.palette.faint
  for x = size // 2 - 1, width, size do
    gfx.rect(x, -3, 2, 2, colour)
    gfx.rect(x, height + 1, 2, 2, colour)
  end
  for y = size // 2 - 1, height, size do
    gfx.rect(-3, y, 2, 2, colour)
    gfx.rect(width + 1, y, 2, 2, colour)
  end
end

---@param size integer
return function(size)
  local palette, width, height = rules.palette, state.width * size, state.height * size
  if field.wraps() then
    draw_open_fence(size)
  else
    gfx.frame(-FENCE, -FENCE, width + 2 * FENCE, height + 2 * FENCE, palette.blue, FENCE)
    gfx.frame(-FENCE, -FENCE, width + 2 * FENCE, height + 2 * FENCE, "#ffffff60")
    gfx.frame(-1, -1, width + 2, height + 2, "#00000080")
  end
  gfx.rect(0, 0, width, height, palette.panel)
  local light = gfx.mix(palette.panel, palette.raised, 0.35)
  for y = 0, state.height - 1 do
    for x = y % 2, state.width - 1, 2 do
      gfx.rect(x * size, y * size, size, size, light)
    end
  end
end
