-- The standard background: a city at night, whose glow changes with the well's.

local field = require("draw.field")
local impact = require("draw.impact")
local paint = require("draw.paint")

local FAR_WIDTH, NEAR_WIDTH = 24, 40
local SKY_BOTTOM, FAR_BOTTOM = 240, 300 -- nearer things hide all that is lower
local STARS = paint.scatter(40, 1)

-- The city never changes, so it is laid out once, as boxes of `{ x, y, width, height }`.
local FAR, NEAR, WINDOWS = {}, {}, {}
for index, tower in ipairs(paint.scatter(27, 2)) do
  local x, roof = (index - 1) * FAR_WIDTH, 150 + tower.size * 12 // 1 * 8
  table.insert(FAR, { x, roof, FAR_WIDTH, FAR_BOTTOM - roof })
  if tower.y > 0.5 then table.insert(FAR, { x + tower.x * 3 // 1 * 8, roof - 8, 8, 8 }) end
end
for index, tower in ipairs(paint.scatter(16, 3)) do
  local x, roof = (index - 1) * NEAR_WIDTH, 210 + tower.size * 10 // 1 * 10
  table.insert(NEAR, { x, roof, NEAR_WIDTH, gfx.height - roof })
  for _, window in ipairs(paint.scatter(5, index * 1000)) do
    table.insert(WINDOWS, { x + 6 + window.x * 4 // 1 * 8, roof + 6 + window.y * 6 // 1 * 10, 4, 5 })
  end
end

---@param boxes number[][]
---@param colour Colour
local function fill(boxes, colour)
  local rect = gfx.rect
  for _, box in ipairs(boxes) do
    rect(box[1], box[2], box[3], box[4], colour)
  end
end

local function draw_moon()
  gfx.circle(566, 84, 28, "#fff4d6")
  gfx.circle(556, 76, 6, "#e6d7b4")
  gfx.circle(576, 94, 8, "#e6d7b4")
  gfx.circle(577, 72, 3, "#e6d7b4")
end

return function()
  local ground, well, seconds = rules.palette.ground, state.wells[1], paint.seconds()
  local shine, flare = impact.shine(well)
  local glow = gfx.mix(field.tint_of(well), flare, shine)
  paint.sky(0, SKY_BOTTOM, ground, gfx.mix(ground, glow, 0.65 + 0.3 * shine))
  for index, star in ipairs(STARS) do
    local is_bright, size = (seconds + index * 0.37) % 4 < 2.5, star.size > 0.85 and 2 or 1
    gfx.rect(4 + star.x * 632, 4 + star.y * 150, size, size, is_bright and "#ffffffd0" or "#ffffff50")
  end
  draw_moon()
  fill(FAR, gfx.mix(ground, glow, 0.24))
  fill(NEAR, gfx.mix(ground, glow, 0.06))
  fill(WINDOWS, "#ffd77a")
end
