-- Where a piece would go. Play, the bot and the finesse count all ask here, and nothing is changed.

local parts = require("play.parts")
local shapes = require("play.shapes")

local motion = {}

motion.SHIFTS = { left = -1, right = 1 }
motion.TURNS = { rotate_cw = 1, rotate_ccw = -1, rotate_180 = 2 }

---The action that makes this move, if the rules have one.
---@param move string
---@return string?
function motion.action_for(move)
  if move == "rotate_180" and not parts.rotation.half_turns then return nil end
  if rules.controls[move] == move then return move end
  for action, its_move in pairs(rules.controls) do
    if its_move == move then return action end
  end
end

---@param piece Placed
---@param turn integer
---@param x integer
---@param y integer
---@return Placed
function motion.at(piece, turn, x, y) return { name = piece.name, shape = piece.shape, turn = turn, x = x, y = y } end

---How far a piece's cells reach from its `x, y`.
---@param piece Placed
---@return Extent
function motion.extent(piece)
  local kind = parts.kinds[piece.name]
  -- A mod may have given the piece another shape.
  return kind and kind.shape == piece.shape and kind.extents[piece.turn] or shapes.extent(piece.shape, piece.turn)
end

---A new piece, where the rotation system has it enter, but never outside the board.
---@param well Well
---@param name string
---@param turn integer
---@return Placed
function motion.entering(well, name, turn)
  local board, shape = well.board, parts.kinds[name].shape
  local extent = parts.kinds[name].extents[turn]
  local x, y = parts.rotation.entry(extent, board.width, well.height)
  x = math.max(1 - extent.left, math.min(x, board.width - extent.right))
  y = math.max(1 - extent.bottom, math.min(y, board.height - extent.top))
  return { name = name, shape = shape, turn = turn, x = x, y = y }
end

---@param board Board
---@param piece Placed
---@param dx integer
---@param dy integer
---@return Placed?
function motion.moved(board, piece, dx, dy)
  local x, y = piece.x + dx, piece.y + dy
  if board:fits(piece.shape, piece.turn, x, y) then return motion.at(piece, piece.turn, x, y) end
end

---@param board Board
---@param piece Placed
---@param steps integer
---@return Placed?
---@return integer? kick
function motion.turned(board, piece, steps)
  local turn, x, y, kick = board:turn(piece.shape, piece.turn, piece.x, piece.y, steps)
  local may_kick = parts.rotation.may_kick
  if not turn or kick > 0 and may_kick and not may_kick(board, piece, turn) then return nil end
  return motion.at(piece, turn, x, y), kick
end

---@param board Board
---@param piece Placed
---@return Placed
function motion.dropped(board, piece)
  return motion.at(piece, piece.turn, piece.x, board:drop(piece.shape, piece.turn, piece.x, piece.y))
end

---The same text for any two places that cover the same cells.
---@param piece Placed
---@return string
function motion.footprint(piece)
  local numbers = {}
  for index, cell in ipairs(piece.shape:cells(piece.turn)) do
    numbers[index] = (piece.y + cell.y) * 100 + piece.x + cell.x
  end
  return table.concat(numbers, " ")
end

return motion
