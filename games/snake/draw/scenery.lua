-- The ground round the field, with the theme's trees, cacti or sweets on it.

local hud = require("lib.hud")
local paint = require("draw.paint")
local props = require("draw.props")
local view = require("draw.view")

-- The props stand near these lines, which keeps them off the field and from under the first cards.
local COLUMNS, ROWS = { 22, 62, 100, 540, 578, 618 }, { 112, 158, 204, 250, 296, 340 }

---@type { x: integer, y: integer, luck: number }[]
local SITES = {}
for _, y in ipairs(ROWS) do
  for column, x in ipairs(COLUMNS) do
    local number = #SITES + 7
    local across, down = 16 * paint.scatter(number) - 8, 12 * paint.scatter(3 * number) - column % 2 * 22
    table.insert(SITES, { x = math.floor(x + across), y = math.floor(y + down), luck = paint.scatter(number + 100) })
  end
end

return function()
  local theme = view.theme()
  local time = options.reduced_motion and 0 or run.tick / run.ticks_per_second
  gfx.clear(hud.colour(theme.outside))
  for number, site in ipairs(SITES) do
    gfx.translate(site.x, site.y)
    props[theme.props[site.luck * #theme.props // 1 + 1]](number + number // #COLUMNS, time)
    gfx.translate(-site.x, -site.y)
  end
  view.dim(0, 0, gfx.width, gfx.height)
end
