-- The 8-bit console's turns: pieces enter pointing down, and never kick.

local shapes = require("play.shapes")

local TWO_TURNS = { I = true, S = true, Z = true }

---@type Rotation
return {
  turns = function(piece)
    local up, right, down, left = table.unpack(shapes.quarter_turns(piece.rows))
    if not right then return { up } end
    return TWO_TURNS[piece.name] and { down, right } or { down, left, up, right }
  end,

  -- In the middle, or just right of it, and in the top row.
  entry = function(extent, width, height)
    local column = (width - extent.width + 1) // 2 + 1
    return column - extent.left, height - extent.top
  end,
}
