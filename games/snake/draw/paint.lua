-- Small strokes that the rest of the picture is made of.

local hud = require("lib.hud")

local paint = {}

---@param colour Colour
---@param share number
---@return Colour
function paint.darker(colour, share) return gfx.mix(hud.colour(colour), "#140a28", share) end

---@param colour Colour
---@param share number
---@return Colour
function paint.lighter(colour, share) return gfx.mix(hud.colour(colour), "#ffffff", share) end

---A box with round corners. Its parts don't overlap, so it may be see-through.
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
function paint.rounded(x, y, width, height, colour)
  gfx.rect(x + 3, y, width - 6, 1, colour)
  gfx.rect(x + 1, y + 1, width - 2, 2, colour)
  gfx.rect(x, y + 3, width, height - 6, colour)
  gfx.rect(x + 1, y + height - 3, width - 2, 2, colour)
  gfx.rect(x + 3, y + height - 1, width - 6, 1, colour)
end

---@param x number
---@param y number
---@param radius number
---@param colour Colour
function paint.diamond(x, y, radius, colour)
  gfx.polygon({ x - radius, y, x, y - radius, x + radius, y, x, y + radius }, colour)
end

---@param x number
---@param y number
---@param radius number
---@param is_lit boolean
function paint.star(x, y, radius, is_lit)
  local corners = {}
  for corner = 0, 9 do
    local angle, reach = corner * math.pi / 5, corner % 2 == 0 and radius + 0.5 or radius / 2
    table.insert(corners, x + reach * math.sin(angle))
    table.insert(corners, y - reach * math.cos(angle))
  end
  gfx.polygon(corners, is_lit and rules.palette.yellow or "#ffffff30")
end

---A number from 0 to 1 that looks like chance, but is the same in every frame.
---@param seed integer
---@return number
function paint.scatter(seed) return (seed * seed * 0.3713 + seed * 0.618) * 7.31 % 1 end

return paint
