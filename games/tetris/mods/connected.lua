mod { title = "Connected", about = "Each piece is one smooth shape, in the stack too.", cosmetic = true }

local hud = require("lib.hud")

-- `cell.up`, `.down`, `.left` and `.right` are true where the same piece goes on.
function rules.draw.joined_cell(x, y, size, colour, cell)
  local edge = size >= 12 and 2 or 1
  local light, dark = gfx.mix(colour, "#ffffff", 0.55), gfx.mix(colour, "#000000", 0.45)
  -- A gap at the right and the bottom parts one piece from the next.
  local width, height = cell.right and size or size - 1, cell.down and size or size - 1
  gfx.rect(x, y, width, height, colour)
  if not cell.up then gfx.rect(x, y, width, edge, light) end
  if not cell.left then gfx.rect(x, y, edge, height, light) end
  if not cell.down then gfx.rect(x, y + height - edge, width, edge, dark) end
  if not cell.right then gfx.rect(x + width - edge, y, edge, height, dark) end
  hud.pattern(x, y, size, size, colour) -- for colour-blind players
end
