-- Snowy mountains, under the northern lights.

local paint = require("art.paint")

local sky = paint.sky { "#0d1238", "#1f2a66", "#4a4a94", "#b07cb0" }
local stars = paint.specks(24, "#ffffff70", 0, 0)
local drifts = paint.land("#5668a8", 16, function(x) return 304 + 9 * math.sin(x / 64) end)
local snowfield = paint.land("#35427e", 16, function(x) return 324 + 6 * math.sin(x / 90 + 2) end)
local snow = paint.specks(42, "#e8f4ffa0", -0.12, 0.25)

local function northern_lights()
  for x = 0, 639, 16 do
    local wave = math.sin(x / 90 + run.tick / 160) + 0.4 * math.sin(x / 37 - run.tick / 110)
    local foot = 112 + 22 * wave
    gfx.rect(x, foot - 44, 16, 44, "#4dffc414")
    gfx.rect(x, foot - 14, 16, 14, "#4dffc422")
  end
end

local function mountain(x, y, half)
  local cap = half * 0.3
  local line = y + (320 - y) * 0.3
  gfx.polygon({ x, y, x + half, 320, x - half, 320 }, "#3d4488")
  gfx.polygon({ x, y, x + half, 320, x + half / 5, 320 }, "#2d3370")
  gfx.polygon(
    { x, y, x + cap, line, x + cap / 3, line - 8, x, line + 4, x - cap / 2, line - 7, x - cap, line },
    "#a9b8e8"
  )
end

local function draw()
  sky()
  stars()
  northern_lights()
  mountain(250, 222, 110)
  mountain(590, 200, 130)
  mountain(84, 180, 150)
  mountain(420, 196, 140)
  drifts()
  for index = 0, 4 do
    paint.fir(14 + index * 23, 332, 66 - index * 9, "#182552")
    paint.fir(626 - index * 21, 334, 60 - index * 8, "#182552")
  end
  snowfield()
  snow()
end

return { draw = draw, trim = "#9fdcf5" }
