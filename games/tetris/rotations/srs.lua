-- The Super Rotation System: a piece turns about the middle of its box, and tries four kicks.

local shapes = require("play.shapes")

-- The kicks of a clockwise turn out of each of the four turns. x is to the right and y is up.
local SMALL = {
  { { -1, 0 }, { -1, 1 }, { 0, -2 }, { -1, -2 } },
  { { 1, 0 }, { 1, -1 }, { 0, 2 }, { 1, 2 } },
  { { 1, 0 }, { 1, 1 }, { 0, -2 }, { 1, -2 } },
  { { -1, 0 }, { -1, -1 }, { 0, 2 }, { -1, 2 } },
}
local LONG = {
  { { -2, 0 }, { 1, 0 }, { -2, -1 }, { 1, 2 } },
  { { -1, 0 }, { 2, 0 }, { -1, 2 }, { 2, -1 } },
  { { 2, 0 }, { -1, 0 }, { 2, 1 }, { -1, -2 } },
  { { 1, 0 }, { -2, 0 }, { 1, -2 }, { -2, 1 } },
}

---@type Rotation
return {
  full_spin_kick = 4,

  turns = function(piece) return shapes.quarter_turns(piece.rows) end,

  kicks = function(piece)
    local kicks = { {}, {}, {}, {} }
    for from, offsets in ipairs(shapes.side(piece.rows) >= 4 and LONG or SMALL) do
      local to = from % 4 + 1
      kicks[from][to], kicks[to][from] = offsets, shapes.times(offsets, -1, -1)
    end
    return kicks
  end,

  -- In the middle, or just left of it, and just above the top row.
  entry = function(extent, width, height)
    local column = (width - extent.width) // 2 + 1
    return column - extent.left, height + 1 - extent.bottom
  end,
}
