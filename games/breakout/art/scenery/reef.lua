-- The bed of a warm sea: shafts of light, weed, coral and fish.

local paint = require("art.paint")

local water = paint.sky { "#13919e", "#0d6488", "#0b3d6b", "#0a2450" }
local rocks = paint.land("#0c3560", 20, function(x, index) return 272 + 26 * math.sin(x / 88) + index % 3 * 7 end)
local sand = paint.land("#2a5673", 20, function(x) return 334 + 6 * math.sin(x / 60) end)

local function weed(x, height)
  local lean = 7 * math.sin(run.tick / 50 + x)
  local waist, top = 345 - height / 2, 345 - height
  gfx.polygon({ x - 3, 345, x - 4 - lean / 2, waist, x + lean, top, x + 4 - lean / 2, waist, x + 3, 345 }, "#168070")
end

local function coral(x, height, colour)
  gfx.rect(x - 2, 344 - height, 5, height, colour)
  for branch = 1, 4 do
    local side, y = branch % 2 * 2 - 1, 344 - height * branch / 5.5
    local reach = side * (16 - 2 * branch)
    gfx.rect(x, y, reach, 4, colour)
    gfx.rect(x + reach - 2, y - 11, 4, 14, colour)
  end
end

local function fish(index)
  local x = (index % 4 * 17 + index // 4 * 290 + run.tick / 4) % 700 - 30
  local y = 206 + index * 23 % 44 + 3 * math.sin(run.tick / 30 + index)
  gfx.polygon({ x + 7, y, x + 1, y - 3, x - 9, y + 3, x - 9, y - 3, x + 1, y + 3 }, "#2279a0")
end

local function draw()
  water()
  for shaft = 0, 3 do
    local x = 70 + shaft * 170 + 12 * math.sin(run.tick / 140 + shaft * 2)
    gfx.polygon({ x, 0, x + 34, 0, x - 60, 250 }, "#c8ffff12")
  end
  rocks()
  for index = 0, 7 do
    fish(index)
  end
  for index = 1, 11 do
    weed(index * 59 - 36, 40 + 70 * paint.chance(index, 2))
  end
  coral(58, 66, "#c4568c")
  coral(104, 40, "#c9784a")
  coral(546, 44, "#8558c4")
  coral(590, 72, "#c9784a")
  sand()
  for bubble = 1, 12 do
    local x, size = paint.chance(bubble, 5) * 640 + 4 * math.sin(run.tick / 25 + bubble), 2 + bubble % 2
    gfx.ring(x, (bubble * 83 - run.tick * size / 8) % 370 - 5, size, "#c8ffff50")
  end
end

return { draw = draw, trim = "#f08fa8" }
