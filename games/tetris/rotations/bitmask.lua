-- Each turn is a 4×4 mask, a hexadecimal digit for each row. A piece enters in any turn, and never kicks.

local shapes = require("play.shapes")

local MASKS = {
  O = { 0x6600 },
  I = { 0x2222, 0x0f00 },
  Z = { 0xc600, 0x2640 },
  S = { 0x6c00, 0x4620 },
  L = { 0x4460, 0x02e0, 0x6220, 0x0740 },
  J = { 0x2260, 0x0e20, 0x6440, 0x4700 },
  T = { 0x2620, 0x0720, 0x2320, 0x2700 },
}

---@param mask integer
---@return string[]
local function picture(mask)
  local rows = { "", "", "", "" }
  for cell = 0, 15 do
    local row = cell // 4 + 1
    rows[row] = rows[row] .. (mask >> (15 - cell) & 1)
  end
  return rows
end

---@type Rotation
return {
  random_turn = true,

  turns = function(piece)
    if not MASKS[piece.name] then return shapes.quarter_turns(piece.rows) end
    local turns = {}
    for turn, mask in ipairs(MASKS[piece.name]) do
      turns[turn] = picture(mask)
    end
    return turns
  end,

  entry = function(extent, width, height) return (width - extent.box) // 2 + 1, height - extent.box + 1 end,
}
