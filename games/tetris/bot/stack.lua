-- A light copy of a board, for a bot that tries a thousand places for each piece. A row is one number,
-- with a bit for each cell: 1 for the first column, 2 for the second, 4 for the third, and so on.

local parts = require("play.parts")
local shapes = require("play.shapes")

local stack = {}

---@class Stack
---@field rows integer[] from the bottom, up to the highest that has a cell
---@field heights integer[] for each column
---@field cells integer how many are filled

---One turn of a piece, in the same form.
---@class Stamp
---@field rows integer[]
---@field tops integer[] for each of its columns, counted from its lowest row
---@field cells integer
---@field left integer where it stands in its box
---@field bottom integer

---@param board Board
---@return Stack
function stack.of(board)
  local heights, rows, cells = board:heights(), {}, 0
  for y = 1, math.max(table.unpack(heights)) do
    rows[y] = 0
    for x = 1, board.width do
      if y <= heights[x] and board:get(x, y) then
        rows[y], cells = rows[y] | 1 << x - 1, cells + 1
      end
    end
  end
  return { rows = rows, heights = heights, cells = cells }
end

---@param shape Shape
---@return Stamp[]
local function make_stamps(shape)
  local stamps = {}
  for turn = 1, shape.turns do
    local extent, cells, rows, tops = shapes.extent(shape, turn), shape:cells(turn), {}, {}
    for row = 1, extent.height do
      rows[row] = 0
    end
    for column = 1, extent.width do
      tops[column] = -math.huge
    end
    for _, cell in ipairs(cells) do
      local column, row = cell.x - extent.left + 1, cell.y - extent.bottom + 1
      rows[row], tops[column] = rows[row] | 1 << column - 1, math.max(tops[column], row)
    end
    stamps[turn] = { rows = rows, tops = tops, cells = #cells, left = extent.left, bottom = extent.bottom }
  end
  return stamps
end

-- These depend on `rules` alone, so they can be kept outside `state`.
local known = {}

---A stamp for each turn of the piece.
---@param piece Placed
---@return Stamp[]
function stack.stamps(piece)
  local kind = parts.kinds[piece.name]
  if not kind or kind.shape ~= piece.shape then return make_stamps(piece.shape) end
  known[piece.name] = known[piece.name] or make_stamps(kind.shape)
  return known[piece.name]
end

---Takes out the full rows, and says how many there were.
---@param after Stack
---@param full integer
---@return integer
local function clear(after, full)
  local rows, heights, lines = after.rows, after.heights, 0
  for y = #rows, 1, -1 do
    if rows[y] == full then
      table.remove(rows, y)
      lines = lines + 1
    end
  end
  for x = 1, #heights do
    local height = heights[x] - lines
    while height > 0 and rows[height] >> x - 1 & 1 == 0 do
      height = height - 1
    end
    heights[x] = height
  end
  after.cells = after.cells - lines * #heights
  return lines
end

---The stack once a piece has locked in it, and the lines that this cleared.
---@param before Stack
---@param stamp Stamp
---@param place Place
---@return Stack
---@return integer lines
function stack.with(before, stamp, place)
  local rows, heights = { table.unpack(before.rows) }, { table.unpack(before.heights) }
  local left, below = place.x + stamp.left - 1, place.y + stamp.bottom - 1
  local full, clears, its_rows, tops = (1 << #heights) - 1, false, stamp.rows, stamp.tops
  for row = 1, #its_rows do
    local cells = (rows[below + row] or 0) | its_rows[row] << left
    rows[below + row], clears = cells, clears or cells == full
  end
  for column = 1, #tops do
    local top = below + tops[column]
    if top > heights[left + column] then heights[left + column] = top end
  end
  local after = { rows = rows, heights = heights, cells = before.cells + stamp.cells }
  return after, clears and clear(after, full) or 0
end

return stack
