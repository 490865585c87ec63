-- The floor, the walls and the water, which take their look from a theme. These draw in whole pixels.

local hud = require("lib.hud")
local paint = require("draw.paint")

local terrain = {}

local LIGHT, DARK = "#ffffff48", "#00000030"

---@param plain Colour
---@param other Colour
---@param x number
---@param y number
---@param columns integer
---@param rows integer
---@param size number
function terrain.chequer(plain, other, x, y, columns, rows, size)
  local rect = gfx.rect
  rect(x, y, columns * size, rows * size, plain)
  for row = 0, rows - 1 do
    for column = row % 2, columns - 1, 2 do
      rect(x + column * size, y + row * size, size, size, other)
    end
  end
end

---@param theme Theme
---@param x number
---@param y number
---@param columns integer
---@param rows integer
---@param size number
function terrain.floor(theme, x, y, columns, rows, size)
  local plain, other = hud.colour(theme.floor[1]), hud.colour(theme.floor[2])
  -- The palette's two shades are too far apart for a floor.
  if theme.name == "midnight" then other = gfx.mix(plain, other, 0.35) end
  terrain.chequer(plain, other, x, y, columns, rows, size)
end

---Each is given the top of a wall, an eighth of its side, and a number from 0 to 1 that is the cell's own.
---@type table<string, fun(x: number, y: number, size: integer, unit: integer, luck: number)>
local TEXTURES = {}

function TEXTURES.leaves(x, y, size, unit, luck)
  local shift = luck * size // 3
  gfx.rect(x + unit + shift, y + unit, 2 * unit, unit, LIGHT)
  gfx.rect(x + size - 3 * unit - shift, y + size // 2, 2 * unit, unit, DARK)
  gfx.rect(x + unit + shift // 2, y + size - 2 * unit, unit, unit, LIGHT)
end

function TEXTURES.bricks(x, y, size)
  local half = size // 2
  gfx.rect(x, y, size, 1, LIGHT)
  gfx.rect(x, y + half, size, 1, DARK)
  gfx.rect(x + half // 2, y + 1, 1, half - 1, DARK)
  gfx.rect(x + half + half // 2, y + half + 1, 1, size - half - 1, DARK)
end

function TEXTURES.shine(x, y, size, unit)
  gfx.frame(x, y, size, size, DARK)
  gfx.rect(x + unit, y + unit, size - 3 * unit, unit, LIGHT)
  gfx.rect(x + unit, y + 2 * unit, unit, size // 3, LIGHT)
end

function TEXTURES.cracks(x, y, size, unit, luck)
  gfx.frame(x, y, size, size, DARK)
  gfx.rect(x + 1, y + 1, size - 2, 1, LIGHT)
  gfx.rect(x + 2 * unit + luck * size // 3, y + size // 3 + luck * size // 3, 2 * unit, unit, DARK)
end

---A wall stands a little taller than its cell. Drawn from the top down, each hides the front of the last.
---@param theme Theme
---@param x number
---@param y number
---@param size integer
function terrain.wall(theme, x, y, size)
  if not theme.texture then return hud.block(x, y, size, size, theme.wall) end
  local unit, front = math.max(1, size // 8), size // 5
  gfx.rect(x, y + size, size, unit, DARK)
  gfx.rect(x, y + size - front, size, front, paint.darker(theme.wall, 0.45))
  gfx.rect(x, y - front, size, size, theme.wall)
  TEXTURES[theme.texture](x, y - front, size, unit, paint.scatter(x + 7 * y))
end

---@param theme Theme
---@param x number
---@param y number
---@param size integer
function terrain.water(theme, x, y, size)
  local unit, time = math.max(1, size // 10), options.reduced_motion and 0 or run.tick / 25
  local sway = (math.sin(time + x + y) + 1) * size // 8
  gfx.rect(x, y, size, size, theme.water)
  gfx.rect(x + unit + sway, y + size // 4, size // 3, unit, "#ffffff90")
  gfx.rect(x + size // 2 - sway, y + size * 2 // 3, size // 3, unit, "#ffffff50")
end

return terrain
