-- The grid, and what is where. Cell 1, 1 is at the top left.

local field = {}

field.SMALLEST, field.LARGEST = 4, 64
field.SHORTEST_SNAKE = 2

field.DIRECTION_NAMES = { "up", "right", "down", "left" }
field.DIRECTIONS = {
  up = { x = 0, y = -1, opposite = "down" },
  right = { x = 1, y = 0, opposite = "left" },
  down = { x = 0, y = 1, opposite = "up" },
  left = { x = -1, y = 0, opposite = "right" },
}

---@return boolean
function field.wraps() return rules.wrap or state.level and state.level.wrap end

---@param cell Cell
---@return boolean
function field.contains(cell)
  local x, y = cell.x, cell.y
  return x >= 1 and x <= state.width and y >= 1 and y <= state.height
end

---@param a Cell
---@param b Cell
---@return integer steps with nothing in the way
function field.distance(a, b) return math.abs(a.x - b.x) + math.abs(a.y - b.y) end

---An item may outlive its kind, when the rules are edited in mid-run.
---@param item Item
---@return ItemKind
function field.kind_of(item) return rules.items[item.kind] or {} end

---@param kind ItemKind
---@return boolean
function field.is_edible(kind) return not (kind.solid or kind.teleports or kind.shares) end

---@param kind ItemKind
---@return number points
---@return integer growth
function field.worth(kind) return kind.points or rules.food_points, kind.growth or rules.food_growth end

---@param kind ItemKind
---@return boolean
function field.is_harmful(kind) return (kind.points or 0) < 0 or (kind.growth or 0) < 0 end

---The one item that has the cell to itself.
---@param cell Cell
---@return Item?
function field.item_at(cell)
  local x, y = cell.x, cell.y
  for _, item in ipairs(state.items) do
    if item.x == x and item.y == y and not field.kind_of(item).shares then return item end
  end
end

---Those that leave room for others.
---@param cell Cell
---@return Item[]
function field.shared_items_at(cell)
  local x, y, found = cell.x, cell.y, {}
  for _, item in ipairs(state.items) do
    if item.x == x and item.y == y and field.kind_of(item).shares then table.insert(found, item) end
  end
  return found
end

---@param kind string
---@return Item[]
function field.items_of(kind)
  local found = {}
  for _, item in ipairs(state.items) do
    if item.kind == kind then table.insert(found, item) end
  end
  return found
end

---The item that a snake would crash into there.
---@param cell Cell
---@return Item?
function field.wall_at(cell)
  local x, y = cell.x, cell.y
  for _, item in ipairs(state.items) do
    if item.x == x and item.y == y and field.kind_of(item).solid then return item end
  end
end

---@param cell Cell
---@param ignored table<Segment, boolean>?
---@return Snake?
function field.snake_at(cell, ignored)
  local x, y = cell.x, cell.y
  for _, snake in ipairs(state.snakes) do
    local body = snake.body
    for index = 1, snake.alive and #body or 0 do -- quicker than ipairs, and this runs for every step
      local segment = body[index]
      if segment.x == x and segment.y == y and not (ignored and ignored[segment]) then return snake end
    end
  end
end

---@param cell Cell
---@return boolean
function field.is_free(cell) return field.contains(cell) and not field.item_at(cell) and not field.snake_at(cell) end

---@param cell Cell
---@param kind ItemKind
---@return boolean
function field.has_room_for(cell, kind) return kind.shares and field.contains(cell) or field.is_free(cell) end

---@param cell Cell
---@param steps integer
---@return boolean
function field.is_near_a_head(cell, steps)
  for _, snake in ipairs(state.snakes) do
    if snake.alive and field.distance(cell, snake.body[1]) <= steps then return true end
  end
  return false
end

---The other end of a portal. One that has lost its twin leads to itself.
---@param portal Item
---@return Item
function field.twin_of(portal)
  for _, item in ipairs(state.items) do
    if item ~= portal and item.pair and item.pair == portal.pair then return item end
  end
  return portal
end

---The next cell, heeding neither edges nor portals.
---@param cell Cell
---@param direction Direction
---@return Segment
function field.beside(cell, direction)
  local way = field.DIRECTIONS[direction]
  return { x = cell.x + way.x, y = cell.y + way.y, direction = direction }
end

---Where a step leads, round edges and through portals. It may be off the field.
---@param cell Cell
---@param direction Direction
---@return Segment
function field.ahead(cell, direction)
  local target = field.beside(cell, direction)
  for _ = 0, #state.items do
    if field.wraps() then
      target.x, target.y = (target.x - 1) % state.width + 1, (target.y - 1) % state.height + 1
    end
    local item = field.item_at(target)
    if not (item and field.kind_of(item).teleports) then break end
    target = field.beside(field.twin_of(item), direction)
  end
  return target
end

return field
