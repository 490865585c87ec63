-- Hills and a lake at dawn, with petals on the wind.

local paint = require("draw.paint")

local SHORE = 250
local PETALS, RIPPLES, BLOSSOM = paint.scatter(30, 13), paint.scatter(26, 14), paint.scatter(26, 15)
local RANGES = { { "#c9a3c4", 120, 70 }, { "#9683b5", 165, 50 }, { "#5f6a9c", 210, 30 } }

local palette = rules.palette
palette.ground, palette.faint, palette.raised, palette.accent = "#26233f", "#cfc4e6", "#575180", "#ffc2d4"
if not options.colour_blind then
  palette.yellow, palette.cyan, palette.green, palette.orange = "#f7e59a", "#94e0e6", "#94d6a0", "#f7b27e"
  palette.red, palette.purple, palette.blue = "#f0859a", "#bd94e8", "#7f9cf0"
end
rules.figures_to_draw = { large = { "Lines", "Score" }, small = {} }
function rules.draw.tint() return "#f2a7c3" end

---@param range [Colour, number, number] its colour, its middle height, and how far it swings from that
---@param index integer
local function draw_hills(range, index)
  local outline = { gfx.width, SHORE, 0, SHORE }
  for x = 0, gfx.width, 20 do
    local swing = 0.6 * math.sin(x / 70 + index * 2.1) + 0.4 * math.sin(x / 31 + index)
    table.move({ x, range[2] + range[3] * swing * 0.6 }, 1, 2, #outline + 1, outline)
  end
  gfx.polygon(outline, range[1])
end

function rules.draw.background()
  local seconds = paint.seconds()
  paint.sky(0, SHORE, "#8fb4e8", "#ffd9c2")
  gfx.circle(560, 96, 46, "#fff6e040")
  gfx.circle(560, 96, 32, "#fff6e0")
  for index, range in ipairs(RANGES) do
    draw_hills(range, index)
  end
  paint.sky(SHORE, gfx.height, "#e8c4cc", "#6f8fc9")
  for index, ripple in ipairs(RIPPLES) do
    local x = ripple.x * gfx.width + 6 * math.sin(seconds * 0.5 + index)
    gfx.rect(x, SHORE + 4 + ripple.y * 100, 14 + 30 * ripple.size, 1, "#ffffff80")
  end
  gfx.line(0, 62, 60, 34, "#4a3244", 5)
  gfx.line(60, 34, 132, 22, "#4a3244", 3)
  for index, flower in ipairs(BLOSSOM) do
    local x, y = flower.x * 135, 40 - flower.x * 34 + flower.y * 30
    gfx.circle(x, y, 4 + flower.size * 5, index % 2 == 0 and "#ffc2d4" or "#ff9ebd")
  end
  for index, petal in ipairs(PETALS) do
    local x, y = (petal.x * 660 + seconds * (10 + 14 * petal.size)) % 660, (petal.y * 380 + seconds * 12) % 380
    gfx.rect(x - 10 + 6 * math.sin(seconds + index), y - 10, 4, 2, "#ffe3ec")
  end
end
