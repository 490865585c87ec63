-- A cavern in which lava rises with the stack.

local paint = require("draw.paint")

local EMBERS, SPIKES = paint.scatter(46, 9), paint.scatter(18, 10)

local palette = rules.palette
palette.ground, palette.faint, palette.raised, palette.accent = "#150608", "#d9a69a", "#57211f", "#ffb238"
rules.garbage_colour = "#73504f"
rules.figures_to_draw = { large = { "Time", "Score", "Next row" }, small = { "Lines", "Level" } }
function rules.draw.tint() return "#ff5a1f" end

function rules.draw.background()
  local well, seconds = state.wells[1], paint.seconds()
  local lava = 240 - 130 * math.min(1, well:stack_height() / well.height) // 1
  paint.sky(0, lava + 8, palette.ground, "#8f2412")
  for index, spike in ipairs(SPIKES) do
    local x, rock = index * 38 - 30 + spike.x * 20, index % 2 == 0 and "#2a0c0d" or "#1d080a"
    gfx.polygon({ x - 24, 0, x + 24, 0, x, 30 + spike.size * 70 }, rock)
    if index % 3 == 0 then gfx.polygon({ x - 40, 300, x + 40, 300, x, 130 + spike.y * 70 }, rock) end
  end
  for column = 0, 39 do
    local crest = lava + 4 * math.sin(column * 0.6 + seconds * 1.5) // 1
    gfx.rect(column * 16, crest, 16, 14, "#ff8a1e")
    gfx.rect(column * 16, crest, 16, 3, "#ffe27a")
  end
  paint.sky(lava + 8, gfx.height, "#ff8a1e", "#a81c0c")
  for _, ember in ipairs(EMBERS) do
    local risen = (ember.y + seconds * (0.06 + 0.1 * ember.size)) % 1
    local x = ember.x * gfx.width + 8 * math.sin(risen * 9)
    gfx.rect(x, lava * (1 - risen), 2, 2, gfx.fade("#ffc04a", 1 - risen))
  end
end
