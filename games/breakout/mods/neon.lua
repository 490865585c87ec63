mod { title = "Neon", about = "Bricks glow like neon tubes over a grid.", cosmetic = true }

local hud = require("lib.hud")

function rules.draw.field(width, height)
  local line, size = gfx.fade(rules.palette.purple, 0.25), 1 / state.field.scale
  gfx.rect(0, 0, width, height, "#05020f")
  for step = 1, 13 do
    gfx.rect(width * step / 14, 0, size, height, line)
    gfx.rect(0, height * step / 14, width, size, line)
  end
end

function rules.draw.brick(brick, x, y, width, height, colour)
  local kind = rules.bricks[brick.kind] or {}
  local is_solid = kind.unbreakable or kind.needs_energy
  gfx.rect(x, y, width, height, gfx.mix("#05020f", colour, is_solid and 0.8 or 0.25))
  gfx.frame(x + 1, y + 1, width - 2, height - 2, gfx.mix(colour, "#ffffff", 0.25), 1 / state.field.scale)
  local label = kind.mark or brick.hits > 1 and brick.hits
  if not label then hud.pattern(x, y, width, height, colour, colour) end
  if label then gfx.text(label, x + width / 2, y + height / 2 - 4, "#ffffff", { font = "title", align = "center" }) end
end
