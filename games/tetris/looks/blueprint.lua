-- A drawing board: squared paper, with pieces sketched on it.

local paint = require("draw.paint")

local SQUARE = 20
-- Outlines, as corners in squares, and where each stands.
local SKETCHES = {
  { x = 1, y = 1, 0, 0, 3, 0, 3, 1, 2, 1, 2, 2, 1, 2, 1, 1, 0, 1 },
  { x = 2, y = 6, 1, 0, 3, 0, 3, 1, 2, 1, 2, 2, 0, 2, 0, 1, 1, 1 },
  { x = 29, y = 9, 0, 0, 1, 0, 1, 2, 2, 2, 2, 3, 0, 3 },
  { x = 6, y = 14, 0, 0, 2, 0, 2, 2, 0, 2 },
}

---@param paper Colour
return function(paper)
  local palette = rules.palette
  palette.ground, palette.panel = gfx.mix(paper, "#000000", 0.78), gfx.mix(paper, "#000000", 0.6)
  palette.raised, palette.faint = gfx.mix(paper, "#000000", 0.25), gfx.mix(paper, "#ffffff", 0.68)
  local fine, bold, ink =
    gfx.mix(paper, "#ffffff", 0.07), gfx.mix(paper, "#ffffff", 0.16), gfx.mix(paper, "#ffffff", 0.5)
  function rules.draw.tint() return ink end

  function rules.draw.background()
    gfx.clear(paper)
    for line = 0, gfx.width // SQUARE do
      gfx.rect(line * SQUARE, 0, 1, gfx.height, line % 4 == 0 and bold or fine)
      gfx.rect(0, line * SQUARE, gfx.width, 1, line % 4 == 0 and bold or fine)
    end
    for number, sketch in ipairs(SKETCHES) do
      local x, y = sketch.x * SQUARE, sketch.y * SQUARE + 2 * math.sin(paint.seconds() + number) // 1
      for corner = 1, #sketch, 2 do
        local after = (corner + 1) % #sketch + 1
        gfx.line(
          x + sketch[corner] * SQUARE,
          y + sketch[corner + 1] * SQUARE,
          x + sketch[after] * SQUARE,
          y + sketch[after + 1] * SQUARE,
          ink
        )
      end
    end
  end
end
