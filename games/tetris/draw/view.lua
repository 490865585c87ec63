-- Where a well stands on the screen, in pixels.

local BOTTOM, MOST_HEIGHT, LARGEST_CELL = 352, 336, 24
local CROWDED_BOTTOM, CROWDED_HEIGHT, CROWDED_SIDE = 294, 260, 27

---@class View
---@field x integer the left edge of the first column
---@field y integer the top edge of the highest row that you can see
---@field width integer
---@field height integer
---@field cell integer the side of one cell
---@field side integer the width of the panels on either hand
---@field is_crowded boolean? with three or four wells, the previews stand on the right and the figures below
local View = class("View")

---@param columns integer
---@param rows integer
---@param player integer
---@param count integer
---@return View
local function crowded(columns, rows, player, count)
  local room = gfx.width // count
  local side = room >= 200 and 44 or CROWDED_SIDE
  local cell = math.max(2, math.min(CROWDED_HEIGHT // rows, (room - side - 13) // columns))
  local width, height = columns * cell, rows * cell
  local x, y = room * (player - 1) + (room - width - side + 2) // 2, CROWDED_BOTTOM - height
  local view = { x = x, y = y, width = width, height = height, cell = cell, side = side, is_crowded = true }
  return setmetatable(view, View)
end

---@param columns integer
---@param rows integer
---@param player integer
---@param count integer how many wells share the screen
---@return View
function View.new(columns, rows, player, count)
  if count > 2 then return crowded(columns, rows, player, count) end
  local room, side = gfx.width // count, count == 1 and 108 or 64
  local cell = math.max(2, math.min(MOST_HEIGHT // rows, (room - 2 * side - 32) // columns, LARGEST_CELL))
  local width, height = columns * cell, rows * cell
  local x = room * (player - 1) + (room - width) // 2
  local y = BOTTOM - height - math.max(0, 320 - height) // 2
  return setmetatable({ x = x, y = y, width = width, height = height, cell = cell, side = side }, View)
end

---The top-left corner of a cell.
---@param column number
---@param row number
---@return number x
---@return number y
function View:corner(column, row) return self.x + (column - 1) * self.cell, self.y + self.height - row * self.cell end

return View
