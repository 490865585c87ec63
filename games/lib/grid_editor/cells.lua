-- Painting on a layer: a list of rows, top first, with one character for each cell.
-- Each function changes the list that it is given.

local cells = {}

---@param rows string[]
---@param column integer
---@param row integer
---@return string? id nil outside the grid
function cells.get(rows, column, row)
  local line = rows[row]
  return line and column >= 1 and column <= #line and line:sub(column, column) or nil
end

---@param rows string[]
---@param column integer
---@param row integer
---@param id string
function cells.set(rows, column, row, id)
  local old = rows[row]
  rows[row] = old:sub(1, column - 1) .. id .. old:sub(column + 1)
end

---Cuts or pads the rows, at the right and the bottom.
---@param rows string[]
---@param width integer
---@param height integer
---@param empty string
function cells.resize(rows, width, height, empty)
  for row = 1, math.max(height, #rows) do
    rows[row] = row <= height and ((rows[row] or "") .. empty:rep(width)):sub(1, width) or nil
  end
end

---@param rows string[]
---@param old string
---@param new string
function cells.replace(rows, old, new)
  for row, line in ipairs(rows) do
    rows[row] = line:gsub(".", { [old] = new })
  end
end

---@alias Spot [integer, integer] a column and a row

---The cells on the way from one to another, so that a quick stroke leaves no gaps.
---@param from Spot
---@param to Spot
---@return Spot[]
function cells.line(from, to)
  local dx, dy = to[1] - from[1], to[2] - from[2]
  local spots, steps = {}, math.max(math.abs(dx), math.abs(dy), 1)
  for step = 0, steps do
    table.insert(
      spots,
      { math.floor(from[1] + dx * step / steps + 0.5), math.floor(from[2] + dy * step / steps + 0.5) }
    )
  end
  return spots
end

---@param corner Spot
---@param opposite Spot
---@return Spot[]
function cells.box(corner, opposite)
  local spots = {}
  for row = math.min(corner[2], opposite[2]), math.max(corner[2], opposite[2]) do
    for column = math.min(corner[1], opposite[1]), math.max(corner[1], opposite[1]) do
      table.insert(spots, { column, row })
    end
  end
  return spots
end

local SIDES = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

---The cells that are joined to one by their sides, and are like it.
---@param rows string[]
---@param start Spot
---@return Spot[]
function cells.area(rows, start)
  local id, width = cells.get(rows, start[1], start[2]), #rows[1]
  local spots, seen = { start }, { [start[2] * width + start[1]] = true }
  -- The list grows as it is gone through.
  for _, spot in ipairs(spots) do
    for _, side in ipairs(SIDES) do
      local column, row = spot[1] + side[1], spot[2] + side[2]
      if cells.get(rows, column, row) == id and not seen[row * width + column] then
        seen[row * width + column] = true
        table.insert(spots, { column, row })
      end
    end
  end
  return spots
end

return cells
