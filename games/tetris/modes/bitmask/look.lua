-- Green on black, in a grey ridged border. The falling piece is hollow and the stack is solid.

local hud = require("lib.hud")

local GREEN, SHADOW = "#99ff99", "#00ff00"
local LIGHT, DARK = "#b4b4b4", "#565656"

rules.effects = false
rules.palette.ground, rules.palette.text, rules.palette.faint = "#000000", GREEN, "#808080"
rules.palette.raised, rules.palette.red = DARK, GREEN -- for the words at the end

function rules.draw.background() gfx.clear("#000000") end

---A border two pixels thick, this far outside the well, in one colour above and another below.
---@param view View
---@param distance integer
---@param upper Colour
---@param lower Colour
local function bevel(view, distance, upper, lower)
  local x, y, width, height =
    view.x - distance, view.y - distance, view.width + 2 * distance, view.height + 2 * distance
  gfx.frame(x, y, width, height, lower, 2)
  gfx.rect(x, y, width - 2, 2, upper)
  gfx.rect(x, y, 2, height - 2, upper)
end

function rules.draw.well(well)
  bevel(well.view, 6, LIGHT, DARK)
  bevel(well.view, 4, DARK, LIGHT)
end

function rules.draw.cell(x, y, size)
  gfx.rect(x + 2, y + 2, size - 2, size - 2, SHADOW)
  gfx.rect(x + 1, y + 1, size - 3, size - 3, GREEN)
end

function rules.draw.piece(well)
  for _, cell in ipairs(well:cells()) do
    local x, y = well.view:corner(cell.x, cell.y)
    gfx.frame(x + 2, y + 2, well.view.cell - 2, well.view.cell - 2, SHADOW)
    gfx.frame(x + 1, y + 1, well.view.cell - 3, well.view.cell - 3, GREEN)
  end
end

function rules.draw.hud(well)
  local view = well.view
  local x, shown = view.x + view.width + 20, well:describe()
  hud.figure("Score", ("%08d"):format(math.floor(well.score)), x, view.y, 128)
  hud.row("All-time lines", save.get("lines", 0), x, view.y + 44, 126)
  hud.keys(shown.keys, x, view.y + view.height - 12 * #shown.keys, 126, well.player)
end
