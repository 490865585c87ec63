-- Which piece each cell of the stack came from. The board's tags are colours, so a second board of the
-- same size keeps this. A cell that came from no piece, such as garbage, is empty there.

local origins = {}

local NO_PIECE = 0
local KINDS = 1024 -- a tag is the piece's number times this, plus the place of its name in `names`
local MOST_NUMBERS = 4000000

---@class Origins
---@field board Board
---@field names string[]

---Forgets them all, for a new stack.
---@param well Well
function origins.reset(well)
  well.cell_origins = { board = blocks.board(well.board.width, well.board.height), names = {} }
end

---@param well Well
---@return Board
function origins.board(well)
  local kept, board = well.cell_origins and well.cell_origins.board, well.board
  -- A mod may have given the well another board.
  if not kept or kept.width ~= board.width or kept.height ~= board.height then origins.reset(well) end
  return well.cell_origins.board
end

---@param names string[]
---@param name string
---@return integer
local function place_of(names, name)
  for place, known in ipairs(names) do
    if known == name then return place end
  end
  table.insert(names, name)
  return #names
end

---Notes the cells of a piece that has just joined the stack.
---@param well Well
---@param piece Piece
function origins.add(well, piece)
  local board = origins.board(well)
  local tag = well.pieces % MOST_NUMBERS * KINDS + place_of(well.cell_origins.names, piece.name)
  board:place(piece.shape, piece.turn, piece.x, piece.y, tag)
end

---The number and name of the piece that a cell of the stack came from, if it came from one.
---@param well Well
---@param x integer
---@param y integer
---@return integer? number
---@return string? name
function origins.at(well, x, y)
  local tag = well.cell_origins and well.board:get(x, y) and well.cell_origins.board:get(x, y)
  if tag and tag ~= NO_PIECE then return tag // KINDS, well.cell_origins.names[tag % KINDS] end
end

---Lets the stack's loose parts fall, on both boards.
---@param well Well
---@param bond Bond with "tag", what is left of each piece hangs together
---@return { x: integer, y: integer, to: integer }[]
function origins.settle(well, bond)
  local stack, pieces = well.board, origins.board(well)
  for y = 1, stack.height do
    for x = 1, stack.width do
      pieces:set(x, y, stack:get(x, y) and (pieces:get(x, y) or NO_PIECE))
    end
  end
  local falls = pieces:settle(bond)
  for _, fall in ipairs(falls) do
    stack:set(fall.x, fall.to, stack:get(fall.x, fall.y))
    stack:set(fall.x, fall.y, nil)
  end
  return falls
end

return origins
