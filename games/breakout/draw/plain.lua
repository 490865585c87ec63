-- The quiet look of `classic`, which `rules.field.plain_look` asks for.

local hud = require("lib.hud")

local plain = {}

local STARS = 60

---A night sky.
---@param width number
---@param height number
function plain.field(width, height)
  local palette = rules.palette
  hud.glow(0, 0, width, height, palette.blue)
  for star = 1, STARS do
    local x, y = star * star * 0.7549 % 1 * width, (star * 0.618 + run.tick * (1 + star % 3) / 20000) % 1 * height
    local size = 1 / state.field.scale
    gfx.rect(x, y, size, size, gfx.fade(palette.text, 0.15 + star % 3 * 0.12))
  end
end

---@param ball Ball
---@param colour Colour
function plain.trail(ball, colour)
  for echo = 1, math.min(6, run.tick - ball.bounced) do
    local x, y = ball.x - ball.dx * echo * 3, ball.y - ball.dy * echo * 3
    gfx.circle(x, y, ball.radius * (1 - echo / 10), gfx.fade(colour, 0.28 - echo * 0.04))
  end
end

return plain
