-- What stands on a cell, for modes and mods:
--
--   local cells = require("cells")
--   if cells.at(3, 5).is_free then ... end

local field = require("play.field")

local cells = {}

---@class Contents: Cell
---@field items Item[] those that share the cell, and then any that doesn't
---@field snake Snake? the living one that lies there
---@field is_inside boolean
---@field is_free boolean any item could be placed there
---@field is_deadly boolean it is off the field, or has a solid item or a snake

---@param x integer
---@param y integer
---@return Contents
function cells.at(x, y)
  local cell = { x = x, y = y }
  local items, snake, is_inside = field.shared_items_at(cell), field.snake_at(cell), field.contains(cell)
  items[#items + 1] = field.item_at(cell)
  return {
    x = x,
    y = y,
    items = items,
    snake = snake,
    is_inside = is_inside,
    is_free = field.is_free(cell),
    is_deadly = not is_inside or snake ~= nil or field.wall_at(cell) ~= nil,
  }
end

---The same for the cell that one step leads to, round edges and through portals.
---@param from Cell
---@param direction Direction
---@return Contents
function cells.ahead(from, direction)
  local to = field.ahead(from, direction)
  return cells.at(to.x, to.y)
end

return cells
