-- The tetrominoes at twice the size. Their kicks grow with them.

---@type PieceInfo[]
local pieces = {}
for index, piece in ipairs(require("pieces.tetrominoes")) do
  pieces[index] = { name = piece.name, colour = piece.colour, rows = piece.rows, scale = 2 }
end
return pieces
