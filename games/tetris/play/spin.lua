-- Recognises T-spins by the corners around the T's centre, in any rotation system.

local parts = require("play.parts")
local shapes = require("play.shapes")

local spin = {}

---The centre of a T, and the way that it points. Three of its cells lie in a line, so the four add up
---to four times the centre and one step towards the point.
---@param cells { x: integer, y: integer }[]
---@return integer x
---@return integer y
---@return integer dx
---@return integer dy
local function centre_of(cells)
  local sum_x, sum_y = 0, 0
  for _, cell in ipairs(cells) do
    sum_x, sum_y = sum_x + cell.x, sum_y + cell.y
  end
  local x, y = (sum_x + 2) // 4, (sum_y + 2) // 4
  return x, y, sum_x - 4 * x, sum_y - 4 * y
end

---What a T would count as, had it turned into this place.
---@param board Board
---@param placed Placed
---@param kick integer the one that the turn took
---@return Spin?
function spin.at(board, placed, kick)
  local x, y, dx, dy = centre_of(placed.shape:cells(placed.turn))
  local corners, pointed = 0, 0
  for across = -1, 1, 2 do
    for up = -1, 1, 2 do
      if shapes.is_solid(board, placed.x + x + across, placed.y + y + up) then
        corners = corners + 1
        if across == dx or up == dy then pointed = pointed + 1 end
      end
    end
  end
  if corners < 3 then return nil end
  return (pointed == 2 or kick == parts.rotation.full_spin_kick) and "spin" or "mini"
end

---What the falling piece would count as if it locked now.
---@param well Well
---@return Spin?
function spin.of(well)
  local piece = well.piece
  if rules.spins and piece and piece.spins and piece.kick then return spin.at(well.board, piece, piece.kick) end
end

return spin
