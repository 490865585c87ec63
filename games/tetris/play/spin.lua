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

---What the falling piece would count as if it locked now.
---@param well Well
---@return ("spin"|"mini")?
function spin.of(well)
  local piece = well.piece
  if not (rules.spins and piece and piece.spins and piece.kick) then return nil end
  local x, y, dx, dy = centre_of(well:cells())
  local corners, pointed = 0, 0
  for across = -1, 1, 2 do
    for up = -1, 1, 2 do
      if shapes.is_solid(well.board, x + across, y + up) then
        corners = corners + 1
        if across == dx or up == dy then pointed = pointed + 1 end
      end
    end
  end
  if corners < 3 then return nil end
  return (pointed == 2 or piece.kick == parts.rotation.full_spin_kick) and "spin" or "mini"
end

return spin
