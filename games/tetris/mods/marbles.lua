mod { title = "Marbles", about = "Every cell is a glass marble.", cosmetic = true }

local hud = require("lib.hud")

function rules.draw.cell(x, y, size, colour)
  local radius = size / 2
  gfx.circle(x + radius, y + radius, radius, gfx.mix(colour, "#000000", 0.45))
  gfx.circle(x + radius - 1, y + radius - 1, radius - 1.5, colour)
  if hud.pattern(x, y, size, size, colour) then return end -- for colour-blind players
  gfx.circle(x + radius * 0.65, y + radius * 0.6, radius / 4, "#ffffffc0")
end
