-- The weight of a drop or a clear: the well dips and flares, and an attack flies to its target.
-- draw/feedback.lua notes when each began.

local effects = require("lib.effects")
local hud = require("lib.hud")
local paint = require("draw.paint")

local DIP_TICKS, FLARE_TICKS, PARTY_TICKS = 12, 36, 130
local SPARKS, CONFETTI = paint.scatter(40, 11), paint.scatter(70, 12)
local CONFETTI_COLOURS = { "yellow", "cyan", "green", "orange", "red", "purple" }

local impact = {}

---@class Flare
---@field born integer
---@field weight number from 0 to 1
---@field colour string a name in the palette
---@field row integer the lowest that was cleared

---How many pixels the well has been knocked down.
---@param well Well
---@return integer
function impact.dip(well)
  local age = well.look_memory.thud and not options.reduced_motion and paint.age(well.look_memory.thud.born, DIP_TICKS)
  return age and math.ceil(well.look_memory.thud.pixels * (1 - age) ^ 2) or 0
end

---How brightly the last clear still shines, from 0 to 1, and in what colour.
---@param well Well
---@return number
---@return Colour
function impact.shine(well)
  local flare = well.look_memory.flare
  local age = flare and not options.reduced_motion and paint.age(flare.born, FLARE_TICKS)
  if not (flare and age) then return 0, "#ffffff" end
  return flare.weight * (1 - age), hud.colour(flare.colour)
end

---Light that spills from the well's walls, and sparks that fly out of the cleared rows.
---@param well Well
local function draw_flare(well)
  local shine, colour = impact.shine(well)
  if shine == 0 then return end
  local view, flare = well.view, well.look_memory.flare --[[@as Flare]]
  for ring = 1, 3 do
    local reach, glow = 2 + 3 * ring, gfx.fade(colour, shine * 0.5 / ring)
    gfx.rect(view.x - reach, view.y, 3, view.height, glow)
    gfx.rect(view.x + view.width + reach - 3, view.y, 3, view.height, glow)
  end
  local age = (run.tick - flare.born) / FLARE_TICKS
  local _, y = view:corner(1, flare.row)
  local ink, thrown = gfx.fade(gfx.mix("#ffffff", colour, 2 * age), 2 * (1 - age)), age * (2 - age)
  for index = 1, math.floor(#SPARKS * flare.weight) do
    local spark, side = SPARKS[index], index % 2 * 2 - 1
    local x = view.x + view.width / 2 + side * (view.width / 2 + (0.1 + spark.x) * view.width * 0.7 * thrown)
    local size = 2 + spark.size * 3 // 1
    gfx.rect(x, y - spark.y * 150 * thrown + 60 * age * age, size, size, ink)
  end
end

---@param well Well
local function draw_confetti(well)
  local age, view = not options.reduced_motion and paint.age(well.look_memory.party_began, PARTY_TICKS), well.view
  if not age then return end
  for index, scrap in ipairs(CONFETTI) do
    local x = view.x + view.width * scrap.x + 5 * math.sin(age * 14 + index)
    local y = view.y + view.height * (age * (1.2 + scrap.size) - scrap.y * 0.6)
    local colour = gfx.fade(hud.colour(CONFETTI_COLOURS[index % #CONFETTI_COLOURS + 1]), 4 * (1 - age))
    if y > view.y and y < view.y + view.height then gfx.rect(x, y, 4, 2 + (run.tick // 5 + index) % 3, colour) end
  end
end

---@param well Well
function impact.draw(well)
  draw_flare(well)
  draw_confetti(well)
end

---A comet from one well to the meter of another.
function effects.kinds.attack(effect, age)
  for tail = 5, 0, -1 do
    local share = math.max(0, age - tail * 0.035)
    local x = effect.x + (effect.to_x - effect.x) * share
    local y = effect.y + (effect.to_y - effect.y) * share - 360 * share * (1 - share)
    gfx.circle(x, y, effect.radius * (1 - tail / 8), tail == 0 and "#ffffff" or gfx.fade(effect.colour, 1 - tail / 7))
  end
end

return impact
