-- Green hills and a windmill, under a summer sky.

local paint = require("art.paint")

local sky = paint.sky { "#1c4f9c", "#2f7fc4", "#5ab0d6", "#bfe3d0" }
local far_hills = paint.land("#4f9ba0", 16, function(x) return 252 + 16 * math.sin(x / 70) + 8 * math.sin(x / 31) end)
local hills = paint.land("#3b9463", 16, function(x) return 282 + 16 * math.sin(x / 95 + 2.6) end)
local grass = paint.land("#22693f", 16, function(x) return 312 + 9 * math.sin(x / 120 + 5) end)
local seeds = paint.specks(18, "#ffffff60", 0.12, -0.03)

local PETALS = { "#ffe45c", "#ffa3cf", "#ffffff" }

local function cloud(start, y, size)
  local x, colour = (start + run.tick * size / 240) % 800 - 80, gfx.mix("#4f93d2", "#a5d3e8", y / 240)
  gfx.circle(x - size, y, size * 0.6, colour)
  gfx.circle(x, y - size * 0.4, size, colour)
  gfx.circle(x + size * 1.1, y - size * 0.1, size * 0.7, colour)
  gfx.rect(x - size, y, size * 2.1, size * 0.6, colour)
end

local function windmill(x, y)
  gfx.polygon({ x - 6, y, x + 6, y, x + 11, y + 46, x - 11, y + 46 }, "#e8dcc0")
  gfx.polygon({ x, y - 10, x + 9, y + 1, x - 9, y + 1 }, "#b8503c")
  gfx.rect(x - 2, y + 28, 5, 9, "#6b4630")
  for sail = 1, 4 do
    local angle = run.tick / 90 + sail * math.pi / 2
    local across, down = 30 * math.cos(angle), 30 * math.sin(angle)
    gfx.polygon({ x, y, x + across, y + down, x + across - down / 3, y + down + across / 3 }, "#fff6e0")
  end
end

local function tree(x, y, size)
  gfx.rect(x - 2, y - size, 4, size + 4, "#5a3d2b")
  gfx.circle(x, y - size * 1.5, size, "#236e47")
  gfx.circle(x - size / 4, y - size * 1.7, size * 0.65, "#35905a")
end

local function draw()
  sky()
  cloud(130, 74, 18)
  cloud(420, 50, 13)
  cloud(640, 104, 22)
  cloud(260, 206, 14)
  cloud(560, 218, 10)
  far_hills()
  windmill(566, 246)
  hills()
  tree(52, 292, 17)
  tree(88, 286, 11)
  tree(410, 292, 9)
  grass()
  for flower = 1, 26 do
    gfx.rect(paint.chance(flower, 3) * 640, 326 + flower * 7 % 30, 2, 2, PETALS[flower % 3 + 1])
  end
  seeds()
end

return { draw = draw, trim = "#c9904e" }
