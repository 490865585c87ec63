-- The Arika Rotation System: pieces rest on the bottom of their box, and kick one column either way.

local shapes = require("play.shapes")

local SIDEWAYS = { { 1, 0 }, { -1, 0 } }
local THREE_WIDE = { J = true, L = true, T = true }

---@type Rotation
return {
  turns = function(piece)
    local up, right, down, left = table.unpack(shapes.quarter_turns(piece.rows))
    if not right then return { up } end
    if THREE_WIDE[piece.name] then up = { up[3], up[1], up[2] } end
    local two_turns = { I = { up, right }, S = { down, left }, Z = { down, right } }
    return two_turns[piece.name] or { down, left, up, right }
  end,

  kicks = function(piece)
    local from_any = piece.name == "I" and {} or { SIDEWAYS, SIDEWAYS, SIDEWAYS, SIDEWAYS }
    return { from_any, from_any, from_any, from_any }
  end,

  -- J, L and T don't kick if the first cell in their way is in the centre column.
  may_kick = function(board, piece, turn)
    if not THREE_WIDE[piece.name] then return true end
    for _, cell in ipairs(piece.shape:cells(turn)) do
      if shapes.is_solid(board, piece.x + cell.x, piece.y + cell.y) then
        return cell.x * 3 // piece.shape:size(turn) ~= 1
      end
    end
    return true
  end,

  entry = function(extent, width, height)
    local column = (width - extent.width) // 2 + 1
    return column - extent.left, height - extent.top
  end,
}
