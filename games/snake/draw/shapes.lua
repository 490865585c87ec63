-- The pictures that an item's `shape` can name. Each is drawn 16 units across, around 0, 0, and has a
-- dark rim, so that it shows on any floor. One that walks is drawn heading right.

local hud = require("lib.hud")
local paint = require("draw.paint")

local SHINE, SHADOW, INK = "#ffffffc0", "#00000038", "#24142e"

---@type table<string, fun(colour: Colour, kind: ItemKind)>
local draw = {}

---@param x number
---@param y number
---@param radius number
---@param colour Colour
local function ball(x, y, radius, colour)
  gfx.circle(x, y, radius, paint.darker(colour, 0.55))
  gfx.circle(x, y, radius - 1, paint.darker(colour, 0.15))
  gfx.circle(x - 0.6, y - 0.8, radius - 1.8, colour)
  gfx.circle(x - radius * 0.4, y - radius * 0.4, radius / 4.5, SHINE)
end

---A polygon with a rim.
---@param corners number[]
---@param colour Colour
local function cutout(corners, colour)
  gfx.push()
  gfx.scale(1.2)
  gfx.polygon(corners, paint.darker(colour, 0.7))
  gfx.pop()
  gfx.polygon(corners, colour)
end

---What tells one key and its doors from another, for whoever can't go by the colour.
---@param kind ItemKind
---@param x number
---@param y number
---@param radius number
---@param colour Colour
local function emblem(kind, x, y, radius, colour)
  if kind.emblem == "diamond" then return paint.diamond(x, y, radius * 1.3, colour) end
  if kind.emblem == "square" then return gfx.rect(x - radius, y - radius, 2 * radius, 2 * radius, colour) end
  gfx.circle(x, y, radius * 1.1, colour)
end

function draw.apple(colour)
  gfx.circle(1, 3, 6.5, SHADOW)
  ball(0, 1, 7.4, colour)
  gfx.rect(-1, -8, 1.6, 4.5, "#6b3f22")
  gfx.polygon({ 0, -5, 2, -9, 7, -9, 5, -5 }, "#1f7a3a")
  gfx.polygon({ 1.5, -6, 2.7, -8, 5.5, -8, 4.4, -6 }, rules.palette.green)
end

function draw.cherries(colour)
  gfx.polygon({ -4, 1, 1, -8, 3, -8, 5, 1, 3.5, 1, 2, -6, -2.5, 1 }, "#2b9144")
  ball(-4, 3, 4.8, colour)
  ball(4, 4, 4.8, colour)
end

function draw.toadstool(colour)
  gfx.rect(-3, 0, 6, 8, INK)
  gfx.rect(-2, 0, 4, 7, "#e6dcc8")
  cutout({ -7, 2, -6, -3, -3, -6, 3, -6, 6, -3, 7, 2 }, colour)
  gfx.rect(-5, -2, 2, 2, SHINE)
  gfx.rect(-1, -5, 3, 2, SHINE)
  gfx.rect(3, -1, 2, 2, SHINE)
end

function draw.gem(colour)
  cutout({ -7, -2, -4, -6, 4, -6, 7, -2, 0, 7 }, colour)
  gfx.polygon({ -7, -2, -4, -6, 4, -6, 2, -2 }, "#ffffff70")
  gfx.polygon({ 2, -2, 7, -2, 0, 7 }, SHADOW)
end

function draw.shield(colour)
  cutout({ -6, -5.5, 0, -7, 6, -5.5, 5, 3, 0, 7, -5, 3 }, rules.palette.text)
  gfx.polygon({ -4.5, -4.5, 0, -5.5, 4.5, -4.5, 3.5, 2, 0, 5, -3.5, 2 }, colour)
  gfx.polygon({ 0, -5.5, 4.5, -4.5, 3.5, 2, 0, 5 }, SHADOW)
end

function draw.block(colour) hud.block(-8, -8, 16, 16, colour) end

function draw.water(colour) gfx.rect(-8, -8, 16, 16, colour) end

function draw.portal(colour)
  gfx.circle(0, 0, 11, gfx.fade(colour, 0.3))
  gfx.circle(0, 0, 9.7, "#05060f")
  gfx.ring(0, 0, 9, colour, 2)
  for spark = 1, 3 do
    local angle = run.tick / 9 + spark * 2 * math.pi / 3
    gfx.circle(4 * math.cos(angle), 4 * math.sin(angle), 1.5, colour)
  end
end

function draw.key(colour, kind)
  gfx.circle(0, 0, 9, "#ffffff50")
  for rim = 1, 0, -1 do
    local ink = rim == 1 and INK or colour
    emblem(kind, -4, 0, 3.4 + rim, ink)
    gfx.rect(-2, -1.2 - rim, 10 + rim, 2.4 + 2 * rim, ink)
    gfx.rect(2.5 - rim, 0, 2 + 2 * rim, 4 + rim, ink)
    gfx.rect(6 - rim, 0, 2 + 2 * rim, 5 + rim, ink)
  end
  emblem(kind, -4, 0, 1.4, INK)
end

function draw.door(colour, kind)
  gfx.rect(-8, -8, 16, 16, paint.darker(colour, 0.6))
  gfx.rect(-7, -7, 14, 14, paint.darker(colour, 0.2))
  gfx.rect(-7, -7, 14, 11.5, colour)
  gfx.rect(-7, -7, 14, 1.2, SHINE)
  gfx.rect(-1, -2, 2, 5.5, INK)
  emblem(kind, 0, -2, 2.4, INK)
end

function draw.crate(colour)
  local grain = paint.darker(colour, 0.35)
  gfx.rect(-6.5, -6, 15, 15, SHADOW)
  gfx.rect(-7.5, -7.5, 15, 15, paint.darker(colour, 0.7))
  gfx.rect(-6.5, -6.5, 13, 13, colour)
  gfx.rect(-4.5, -4.5, 9, 9, grain)
  gfx.polygon({ -4.5, -4.5, -2.5, -4.5, 4.5, 2.5, 4.5, 4.5, 2.5, 4.5, -4.5, -2.5 }, colour)
  gfx.polygon({ 4.5, -4.5, 2.5, -4.5, -4.5, 2.5, -4.5, 4.5, -2.5, 4.5, 4.5, -2.5 }, colour)
  gfx.rect(-6.5, -6.5, 13, 1, "#ffffff70")
end

function draw.bridge(colour)
  gfx.rect(-8, -8, 16, 16, paint.darker(colour, 0.4))
  for y = -7.5, 4.5, 4 do
    gfx.rect(-7.5, y, 15, 3, colour)
  end
end

---@param reach number
---@param colour Colour
local function legs(reach, colour)
  local swing = run.tick // 6 % 2 * 2 - 1
  for x = -4, 2, 3 do
    swing = -swing
    local left, right = x + swing, x - swing
    gfx.polygon({ left - 0.7, -reach, left + 0.7, -reach, right + 0.7, reach, right - 0.7, reach }, colour)
  end
end

function draw.beetle(colour)
  gfx.circle(0.5, 0, 9, "#ffffff38")
  legs(8, INK)
  gfx.polygon({ 4, -3, 9, -4.5, 9.5, -1.5, 7, -2, 7, 2, 9.5, 1.5, 9, 4.5, 4, 3 }, INK)
  gfx.circle(4, 0, 3.8, INK)
  ball(-1.5, 0, 6.3, colour)
  gfx.rect(-7.5, -0.5, 12, 1, INK)
  gfx.rect(5, -2.6, 1.8, 1.8, "#ff4040")
  gfx.rect(5, 0.8, 1.8, 1.8, "#ff4040")
end

function draw.crab(colour)
  local snap = run.tick // 12 % 2
  legs(8, paint.darker(colour, 0.55))
  for side = -1, 1, 2 do
    ball(5, 5 * side, 3.6, colour)
    gfx.polygon({ 5, 5 * side, 9, 5 * side - 0.5 - snap, 9, 5 * side + 0.5 + snap }, INK)
  end
  ball(-2, 0, 5.8, colour)
  for side = -1, 1, 2 do
    gfx.circle(2, 2 * side, 1.9, "#ffffff")
    gfx.circle(2.6, 2 * side, 1, INK)
  end
end

local names = {}
for name in pairs(draw) do
  table.insert(names, name)
end

return { draw = draw, names = names }
