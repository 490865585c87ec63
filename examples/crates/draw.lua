-- The same cells serve the game, the thumbnails and the editor, since they draw at any size.

local hud = require("lib.hud")
local palette = require("lib.palette")

local draw = {}

local FLOOR, WALL, WOOD, GRAIN = "#1d2a3a", "#5a6c96", "#d99a4e", "#8a5527"

function draw.cell(id, x, y, side)
  local eighth = math.max(1, side // 8)
  if id == "#" then
    hud.block(x, y, side, side, WALL)
  elseif id == "x" then
    gfx.ring(x + side / 2, y + side / 2, side * 0.3, palette.green, eighth)
  elseif id == "o" then
    local near, far = eighth + 1, side - eighth - 2
    hud.block(x + 1, y + 1, side - 2, side - 2, WOOD)
    gfx.frame(x + near, y + near, side - 2 * near, side - 2 * near, GRAIN)
    gfx.line(x + near, y + near, x + far, y + far, GRAIN)
    gfx.line(x + near, y + far, x + far, y + near, GRAIN)
  elseif id == "@" then
    gfx.circle(x + side / 2, y + side / 2, side * 0.42, palette.cyan)
    gfx.rect(x + side // 2 - 1.5 * eighth, y + side * 3 // 8, eighth, 2 * eighth, palette.ground)
    gfx.rect(x + side // 2 + 0.5 * eighth, y + side * 3 // 8, eighth, 2 * eighth, palette.ground)
  end
end

---A level, as large as fits in the box.
function draw.level(level, x, y, width, height)
  local columns, rows = #level.rows[1], #level.rows
  local side = math.min(width // columns, height // rows, 40)
  local left, top = x + (width - side * columns) // 2, y + (height - side * rows) // 2
  gfx.rect(left, top, side * columns, side * rows, FLOOR)
  for _, layer in ipairs { level.rows, level.things } do
    for row, line in ipairs(layer) do
      for column, id in line:gmatch("()([^.])") do
        draw.cell(id, left + (column - 1) * side, top + (row - 1) * side, side)
      end
    end
  end
end

function draw.play(yard)
  hud.backdrop()
  hud.banner(yard.level.title, 320, 12)
  draw.level({ rows = yard.level.rows, things = yard.things }, 110, 40, 420, 296)
  hud.figure("Steps", yard.steps, 16, 48, 90)
  hud.figure("Par", yard.level.par, 16, 92, 90, palette.faint)
  hud.keys({ { "Again", "again" }, { "Yards", "leave" } }, 540, 48, 84)
end

return draw
