-- Bonuses as they fall. Treasure is bare, a good bonus is in a green bubble, and a bad one has red spikes.

local bad_pictures = require("art.bad_bonuses")
local colours = require("draw.colours")
local good_pictures = require("art.good_bonuses")
local sprite = require("art.sprite")

local drops = {}

local SPIKES = 10

---A mod's bonus has no picture unless it brings one, and nor has one whose icon was changed.
---@param name string
---@param kind BonusKind
---@return string?
function drops.picture_of(name, kind)
  local shipped = good_pictures[name] or bad_pictures[name]
  return kind.picture or shipped and shipped[1] == kind.icon and shipped[2] or nil
end

local function spikes(x, y, radius, colour)
  local corners, spin = {}, options.reduced_motion and 0 or run.tick / 24
  for corner = 1, 2 * SPIKES do
    local angle, reach = spin + corner * math.pi / SPIKES, corner % 2 == 0 and radius + 4 or radius - 1
    corners[2 * corner - 1], corners[2 * corner] = x + reach * math.cos(angle), y + reach * math.sin(angle)
  end
  gfx.polygon(corners, colour)
end

---@param kind BonusKind
local function badge(kind, x, y, radius)
  local colour = colours.of_bonus(kind)
  if kind.good == false then
    spikes(x, y, radius, colour)
  else
    gfx.circle(x, y, radius + 2, gfx.fade(colour, 0.3))
    gfx.circle(x, y, radius, colour)
  end
  gfx.circle(x, y, radius - 1.5, gfx.mix(colour, rules.palette.ground, 0.72))
end

---@param drop Drop
---@param kind BonusKind
function drops.draw(drop, kind)
  local x, y, picture = drop.x // 1, drop.y // 1, drops.picture_of(drop.kind, kind)
  local size = rules.drops.width / 26 -- the pictures are made for that width
  if not (picture and (kind.points or kind.bare)) then badge(kind, x, y, 11 * size) end
  if picture and kind.bare and kind.good == false then spikes(x, y, 11 * size, gfx.fade(rules.palette.red, 0.55)) end
  if picture then return sprite.draw(picture, x, y, kind.bare and 2 * size or size) end
  gfx.text(kind.icon, x + 1, y - 6, rules.palette.text, { align = "center" })
end

return drops
