-- The Super Rotation System, with half turns too.

local shapes = require("play.shapes")
local srs = require("rotations.srs")

local FROM_FLAT = { { 0, 1 }, { 1, 1 }, { -1, 1 }, { 1, 0 }, { -1, 0 } }
local FROM_RIGHT = { { 1, 0 }, { 1, 2 }, { 1, 1 }, { 0, 2 }, { 0, 1 } }

---@type Rotation
return {
  half_turns = true,
  full_spin_kick = srs.full_spin_kick,
  turns = srs.turns,
  entry = srs.entry,

  kicks = function(piece)
    local flat, right = FROM_FLAT, FROM_RIGHT
    if shapes.side(piece.rows) >= 4 then
      flat, right = { flat[1] }, { right[1] }
    end
    local kicks = srs.kicks(piece)
    kicks[1][3], kicks[3][1] = flat, shapes.times(flat, -1, -1)
    kicks[2][4], kicks[4][2] = right, shapes.times(right, -1, 1)
    return kicks
  end,
}
