-- A volcano at night, over a lake of lava.

local paint = require("art.paint")

local sky = paint.sky { "#170812", "#340d1c", "#6e1a1e", "#d4521e" }
local crags = paint.land("#40121c", 32, function(_, index) return 252 + 44 * paint.chance(index, 4) end)
local shore = paint.land("#1c0a12", 20, function(x, index)
  local from_middle = math.abs(x - 320) / 320
  return 322 - 120 * from_middle ^ 5 + 14 * paint.chance(index, 7)
end)
local embers = paint.specks(36, "#ff9430b0", 0.1, -0.3)

local function volcano(x, y)
  for puff = 1, 6 do
    local age = (run.tick / 600 + puff / 6) % 1
    gfx.circle(x + 60 * age * age, y - 110 * age, 9 + 20 * age, gfx.fade("#8a4038", 0.35 * (1 - age)))
  end
  gfx.polygon({ x - 170, 330, x - 62, y + 62, x - 20, y, x + 22, y, x + 70, y + 70, x + 180, 330 }, "#2c0e19")
  local lava = gfx.mix("#c9381c", "#f57a22", 0.5 + 0.5 * math.sin(run.tick / 40))
  gfx.polygon(
    { x - 20, y, x + 22, y, x + 27, y + 18, x + 12, y + 7, x + 8, y + 40, x - 4, y + 8, x - 28, y + 20 },
    lava
  )
  gfx.polygon({ x + 5, y + 24, x + 20, y + 70, x + 8, y + 130, x + 27, y + 70, x + 10, y + 24 }, lava)
end

local function draw()
  sky()
  crags()
  volcano(430, 186)
  shore()
  gfx.rect(0, 346, 640, 14, "#c9381c")
  gfx.rect(0, 346, 640, 2, "#ff9430")
  for ripple = 1, 14 do
    gfx.rect((ripple * 97 + run.tick / (4 + ripple % 3)) % 680 - 40, 350 + ripple % 4 * 2, 22, 1, "#ffc04a")
  end
  embers()
end

return { draw = draw, trim = "#d9662e" }
