-- A piece in the middle of a box, at a size that would suit any other piece too.

local cells = require("draw.cells")
local hud = require("lib.hud")
local parts = require("play.parts")

---@param name string?
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour?
return function(name, x, y, width, height, colour)
  local kind = parts.kinds[name]
  if not (name and kind) then return end
  local extent = kind.extents[1]
  local largest, at_most = parts.largest, height >= 40 and 16 or 12
  local size = math.min(at_most, (width - (width > 40 and 8 or 2)) // largest.width, (height - 4) // largest.height)
  local left, top = x + (width - extent.width * size) // 2, y + (height - extent.height * size) // 2
  colour = colour or hud.colour(kind.colour)
  local all = kind.cells[1]
  for _, cell in ipairs(all) do
    local across, down = (cell.x - extent.left) * size, (extent.top - cell.y) * size
    cells.draw_loose(name, all, cell, left + across, top + down, size, colour)
  end
end
