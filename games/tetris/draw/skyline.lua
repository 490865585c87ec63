-- The standard background: a city at night, whose glow changes with the well's.

local field = require("draw.field")
local impact = require("draw.impact")
local paint = require("draw.paint")

local STARS, FAR, NEAR = paint.scatter(60, 1), paint.scatter(27, 2), paint.scatter(16, 3)
local WINDOWS = paint.scatter(110, 4)
local NEAR_WIDTH = 40

---@param tower { size: number }
---@return integer
local function roof_of(tower) return 210 + tower.size * 10 // 1 * 10 end

return function()
  local ground, well = rules.palette.ground, state.wells[1]
  local shine, flare = impact.shine(well)
  local glow = gfx.mix(field.tint_of(well), flare, shine)
  paint.sky(0, gfx.height, ground, gfx.mix(ground, glow, 0.8 + 0.2 * shine))

  for index, star in ipairs(STARS) do
    local is_bright, size = (paint.seconds() + index * 0.37) % 4 < 2.5, star.size > 0.85 and 2 or 1
    gfx.rect(4 + star.x * 632, 4 + star.y * 220, size, size, is_bright and "#ffffffd0" or "#ffffff50")
  end
  gfx.circle(566, 84, 38, "#fff4d614")
  gfx.circle(566, 84, 28, "#fff4d6")
  gfx.circle(556, 76, 6, "#e6d7b4")
  gfx.circle(576, 94, 8, "#e6d7b4")
  gfx.circle(577, 72, 3, "#e6d7b4")

  local far, near = gfx.mix(ground, glow, 0.24), gfx.mix(ground, glow, 0.06)
  for index, tower in ipairs(FAR) do
    local roof = 150 + tower.size * 12 // 1 * 8
    gfx.rect((index - 1) * 24, roof, 24, gfx.height - roof, far)
    gfx.rect((index - 1) * 24 + tower.x * 3 // 1 * 8, roof - 8, 8, 8, far)
  end
  for index, tower in ipairs(NEAR) do
    gfx.rect((index - 1) * NEAR_WIDTH, roof_of(tower), NEAR_WIDTH - 2, gfx.height, near)
  end
  for index, window in ipairs(WINDOWS) do
    local tower = index % #NEAR
    local x, y = tower * NEAR_WIDTH + 5 + window.x * 4 // 1 * 8, roof_of(NEAR[tower + 1]) + 6 + window.y * 9 // 1 * 10
    gfx.rect(x, y, 4, 5, window.size > 0.4 and "#ffd77a" or "#8a7448")
  end
end
