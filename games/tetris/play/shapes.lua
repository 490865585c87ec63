-- Pictures of pieces, as rows of text with the top one first, and the shapes that they become.

local shapes = {}

---@param rows string[]
---@return integer
local function width_of(rows)
  local width = 0
  for _, row in ipairs(rows) do
    width = math.max(width, #row)
  end
  return width
end

---The side of the smallest square that holds the picture.
---@param rows string[]
---@return integer
function shapes.side(rows) return math.max(#rows, width_of(rows)) end

---The picture in a square: in the middle, unless the margins are given.
---@param rows string[]
---@param left integer?
---@param top integer?
---@return string[]
function shapes.square(rows, left, top)
  local side, square = shapes.side(rows), {}
  left, top = left or (side - width_of(rows)) // 2, top or (side - #rows) // 2
  for y = 1, side do
    local row = ("."):rep(left) .. (rows[y - top] or "")
    square[y] = row .. ("."):rep(side - #row)
  end
  return square
end

---@param rows string[]
---@return string[]
function shapes.clockwise(rows)
  local turned = {}
  for x = 1, width_of(rows) do
    turned[x] = ""
    for y = #rows, 1, -1 do
      turned[x] = turned[x] .. (x <= #rows[y] and rows[y]:sub(x, x) or ".")
    end
  end
  return turned
end

---The picture's four turns, clockwise, or just one if they are all alike.
---@param rows string[]
---@return string[][]
function shapes.quarter_turns(rows)
  local turns = { shapes.square(rows) }
  for turn = 2, 4 do
    turns[turn] = shapes.clockwise(turns[turn - 1])
  end
  return table.concat(turns[1]) == table.concat(turns[2]) and { turns[1] } or turns
end

---A list of kicks, stretched or mirrored.
---@param offsets integer[][]
---@param across integer
---@param up integer
---@return integer[][]
function shapes.times(offsets, across, up)
  local result = {}
  for index, offset in ipairs(offsets) do
    result[index] = { offset[1] * across, offset[2] * up }
  end
  return result
end

---@param rows string[]
---@param scale integer
---@return string[]
local function enlarged(rows, scale)
  local large = {}
  for y = 1, #rows * scale do
    large[y] = rows[(y - 1) // scale + 1]:gsub(".", ("%0"):rep(scale))
  end
  return large
end

---A piece's shape under a rotation system.
---@param info PieceInfo
---@param rotation Rotation
---@return Shape
function shapes.build(info, rotation)
  local scale, turns, kicks = info.scale or 1, {}, {}
  for turn, rows in ipairs(rotation.turns(info)) do
    turns[turn] = enlarged(rows, scale)
  end
  for from, targets in pairs(rotation.kicks and rotation.kicks(info) or {}) do
    kicks[from] = {}
    for to, offsets in pairs(targets) do
      kicks[from][to] = shapes.times(offsets, scale, scale)
    end
  end
  return blocks.shape { turns = turns, kicks = kicks }
end

---How far one turn's cells reach from the corner of its box.
---@param shape Shape
---@param turn integer
---@return Extent
function shapes.extent(shape, turn)
  local cells = shape:cells(turn)
  local left, right, top, bottom = cells[1].x, cells[1].x, cells[1].y, cells[#cells].y
  for _, cell in ipairs(cells) do
    left, right = math.min(left, cell.x), math.max(right, cell.x)
  end
  local width, height, box = right - left + 1, top - bottom + 1, shape:size(turn)
  return { left = left, right = right, bottom = bottom, top = top, width = width, height = height, box = box }
end

---Whether two turns of a shape have the same outline, wherever it stands in their boxes.
---@param shape Shape
---@param one integer
---@param other integer
---@return boolean
function shapes.are_alike(shape, one, other)
  if one == other then return true end
  local these, those = shape:cells(one), shape:cells(other)
  if #these ~= #those then return false end
  local dx, dy = those[1].x - these[1].x, those[1].y - these[1].y
  for index, cell in ipairs(these) do
    if cell.x + dx ~= those[index].x or cell.y + dy ~= those[index].y then return false end
  end
  return true
end

local DOT = blocks.shape { turns = { { "#" } } }

---Whether a cell is filled, or is part of a wall or the floor.
---@param board Board
---@param x integer
---@param y integer
---@return boolean
function shapes.is_solid(board, x, y) return not board:fits(DOT, 1, x, y) end

return shapes
