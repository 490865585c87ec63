-- Draws cells with `rules.draw.cell` or, where a mod has set it, with `rules.draw.joined_cell`.

local cells = {}

---What `rules.draw.joined_cell` is told. Each side is true if the same piece goes on there.
---@class JoinedCell
---@field name string? of its piece; garbage has none
---@field piece integer? that piece's number, once it is in the stack
---@field up boolean
---@field down boolean
---@field left boolean
---@field right boolean

---@param column integer
---@param row integer
---@param is_same fun(column: integer, row: integer): boolean
---@return JoinedCell
local function joins(column, row, is_same)
  return {
    up = is_same(column, row + 1),
    down = is_same(column, row - 1),
    left = is_same(column - 1, row),
    right = is_same(column + 1, row),
  }
end

---One cell of the stack.
---@param well Well
---@param column integer
---@param row integer
---@param x number
---@param y number
---@param colour Colour
function cells.draw_stacked(well, column, row, x, y, colour)
  local draw_joined = rules.draw.joined_cell
  if not draw_joined then return rules.draw.cell(x, y, well.view.cell, colour) end
  local number, name = well:piece_at(column, row)
  local tag = well.board:get(column, row)
  local cell = joins(
    column,
    row,
    function(across, up) return well.board:get(across, up) == tag and well:piece_at(across, up) == number end
  )
  cell.piece, cell.name = number, name
  draw_joined(x, y, well.view.cell, colour, cell)
end

---One cell of a piece that is falling, held or still to come.
---@param name string
---@param all { x: integer, y: integer }[] the piece's cells
---@param one { x: integer, y: integer }
---@param x number
---@param y number
---@param size number
---@param colour Colour
function cells.draw_loose(name, all, one, x, y, size, colour)
  local draw_joined = rules.draw.joined_cell
  if not draw_joined then return rules.draw.cell(x, y, size, colour) end
  local cell = joins(one.x, one.y, function(across, up)
    for _, other in ipairs(all) do
      if other.x == across and other.y == up then return true end
    end
    return false
  end)
  cell.name = name
  draw_joined(x, y, size, colour, cell)
end

return cells
