-- A piece is a matrix that turns clockwise and keeps its top-left corner. It never kicks.

local shapes = require("play.shapes")

local MATRICES = {
  O = { "11", "11" },
  T = { "01", "11", "01" },
  J = { "111", "001" },
  L = { "001", "111" },
  I = { "1111" },
  Z = { "110", "011" },
  S = { "011", "110" },
}

---@type Rotation
return {
  turns = function(piece)
    local turns, matrix = {}, MATRICES[piece.name] or piece.rows
    for turn = 1, 4 do
      turns[turn] = shapes.square(matrix, 0, 0)
      matrix = shapes.clockwise(matrix)
    end
    return turns
  end,

  entry = function(extent, width, height) return width // 2 - 1 - extent.left, height - extent.top end,
}
