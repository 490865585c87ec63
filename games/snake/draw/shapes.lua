-- The pictures that an item's `shape` can name. Each is drawn 16 units across, around 0, 0.

local hud = require("lib.hud")

local SHINE, SHADOW = "#ffffffb0", "#00000050"

---@type table<string, fun(colour: Colour)>
local draw = {}

---@param x number
---@param y number
---@param radius number
---@param colour Colour
local function ball(x, y, radius, colour)
  gfx.circle(x, y, radius, gfx.mix(colour, "#000000", 0.35))
  gfx.circle(x - 0.7, y - 0.7, radius - 1, colour)
  gfx.rect(x - radius / 2 - 0.5, y - radius / 2 - 0.5, 2, 2, SHINE)
end

function draw.apple(colour)
  gfx.circle(1, 3, 6, SHADOW)
  ball(0, 1, 6.5, colour)
  gfx.rect(-1, -8, 1.5, 4, "#9a6238")
  gfx.polygon({ 0, -5, 2, -8, 6, -8, 4, -5 }, rules.palette.green)
end

function draw.cherries(colour)
  gfx.polygon({ -4, 1, 1, -8, 3, -8, 5, 1, 3.5, 1, 2, -6, -2.5, 1 }, rules.palette.green)
  ball(-4, 3, 4.2, colour)
  ball(4, 4, 4.2, colour)
end

function draw.toadstool(colour)
  gfx.rect(-2, 0, 4, 7, "#e6dcc8")
  gfx.rect(-2, 1, 4, 2, SHADOW)
  gfx.polygon({ -8, 2, -7, -3, -3, -7, 3, -7, 7, -3, 8, 2 }, colour)
  gfx.rect(-5, -2, 2, 2, SHINE)
  gfx.rect(-1, -5, 3, 2, SHINE)
  gfx.rect(3, -1, 2, 2, SHINE)
end

function draw.gem(colour)
  gfx.polygon({ -7, -2, -4, -6, 4, -6, 7, -2, 0, 7 }, colour)
  gfx.polygon({ -7, -2, -4, -6, 4, -6, 2, -2 }, "#ffffff70")
  gfx.polygon({ 2, -2, 7, -2, 0, 7 }, SHADOW)
end

function draw.shield(colour)
  gfx.polygon({ -7, -6, 0, -8, 7, -6, 6, 3, 0, 8, -6, 3 }, rules.palette.text)
  gfx.polygon({ -5, -5, 0, -6, 5, -5, 4, 2, 0, 6, -4, 2 }, colour)
  gfx.polygon({ 0, -6, 5, -5, 4, 2, 0, 6 }, SHADOW)
end

function draw.block(colour) hud.block(-8, -8, 16, 16, colour) end

function draw.portal(colour)
  gfx.circle(0, 0, 11, gfx.fade(colour, 0.25))
  gfx.circle(0, 0, 9, "#05060f")
  gfx.ring(0, 0, 9, colour, 2)
  for spark = 1, 3 do
    local angle = run.tick / 9 + spark * 2 * math.pi / 3
    gfx.circle(4 * math.cos(angle), 4 * math.sin(angle), 1.5, colour)
  end
end

local names = {}
for name in pairs(draw) do
  table.insert(names, name)
end

return { draw = draw, names = names }
