-- A shaft through the earth, which goes deeper as the rows are dug out.

local hud = require("lib.hud")
local paint = require("draw.paint")

local STRATA = { "#7a4d2b", "#6a4026", "#593422", "#63402f", "#4a2b20", "#3d2a2a", "#46302c", "#33242b" }
local STRATUM, SURFACE, PIXELS_A_ROW = 52, 60, 14
local STONES, GEMS = paint.scatter(70, 8), { "cyan", "red", "green", "yellow" }

local palette = rules.palette
palette.ground, palette.faint, palette.raised, palette.accent = "#170e0a", "#d1b394", "#5a3d28", "#ffcf4a"
rules.garbage_colour = "#96683f"
rules.figures_to_draw = { large = { "Rows left", "Time" }, small = { "Pieces", "Pieces/s" } }
function rules.draw.tint() return "#d98a3a" end

---@param surface number
local function draw_earth(surface)
  for layer = math.max(0, -surface // STRATUM - 1), (gfx.height - surface) // STRATUM do
    local top, colour = surface + layer * STRATUM, STRATA[layer % #STRATA + 1]
    gfx.rect(0, top, gfx.width, STRATUM, colour)
    for tooth = 0, layer > 0 and 15 or -1 do
      local height = (tooth * tooth + layer * 5) % 4 * 3
      gfx.rect(tooth * 40, top - height, 40, height, colour)
    end
  end
  for index, stone in ipairs(STONES) do
    local x, y, size = stone.x * gfx.width, (stone.y * 400 + surface) % 400 - 20, 4 + stone.size * 8 // 1
    if y > surface + 14 and index % 6 == 0 then
      gfx.polygon({ x, y - 6, x + 5, y, x, y + 6, x - 5, y }, palette[GEMS[index // 6 % #GEMS + 1]])
      gfx.rect(x - 2, y - 2, 2, 2, "#ffffff")
    elseif y > surface + 14 then
      gfx.rect(x, y, size + 4, size, "#00000038")
      gfx.rect(x, y, size + 4, 2, "#ffffff20")
    end
  end
end

---Props and lamps down both sides of the shaft.
---@param surface number
local function draw_timbers(surface)
  for _, x in ipairs { 34, 596 } do
    gfx.rect(x, math.max(0, surface), 10, gfx.height, "#a8743c")
    gfx.rect(x + 7, math.max(0, surface), 3, gfx.height, "#7a5028")
    for y = surface > 0 and surface + 50 or (surface + 50) % 150 - 150, gfx.height + 40, 150 do
      local lamp = x < 320 and x + 40 or x - 30
      gfx.rect(x < 320 and 0 or x - 40, y, 84, 8, "#b98446")
      gfx.circle(lamp, y + 24, 34, "#ffcf4a14")
      gfx.circle(lamp, y + 24, 20, "#ffcf4a24")
      gfx.rect(lamp - 1, y + 8, 2, 8, "#22160e")
      gfx.rect(lamp - 6, y + 16, 12, 16, "#22160e")
      gfx.rect(lamp - 4, y + 19, 8, 10, "#ffe9a0")
    end
  end
end

function rules.draw.background()
  local surface = SURFACE - state.wells[1].lines * PIXELS_A_ROW
  if surface > 0 then paint.sky(0, surface, "#4aa3e8", "#bfe6ff") end
  draw_earth(surface)
  draw_timbers(surface)
  gfx.rect(0, surface - 2, gfx.width, 8, "#58b647")
  gfx.rect(0, surface + 6, gfx.width, 3, "#35782f")
end

-- Garbage is earth, with grit in it.
local draw_cell = rules.draw.cell
function rules.draw.cell(x, y, size, colour)
  if colour ~= rules.garbage_colour or size < 12 then return draw_cell(x, y, size, colour) end
  local grit = x // size * 5 % 7
  hud.block(x, y, size, size, colour)
  gfx.rect(x + 3 + grit, y + 4, 3, 2, "#00000050")
  gfx.rect(x + 9 - grit, y + size - 7, 2, 2, "#ffffff50")
end

on("status", function(e) table.insert(e.rows, { label = "Pieces", figure = state.wells[e.player].pieces }) end)
