-- The ground round the field, with the theme's trees, cacti or sweets on it.

local hud = require("lib.hud")
local paint = require("draw.paint")
local props = require("draw.props")
local view = require("draw.view")

local COLUMNS, ROWS = { 22, 62, 100, 540, 578, 618 }, 9 -- the props stand near these, and off the field

return function()
  local theme = view.theme()
  local time = options.reduced_motion and 0 or run.tick / run.ticks_per_second
  gfx.clear(hud.colour(theme.outside))
  for row = 1, ROWS do
    for column, x in ipairs(COLUMNS) do
      local number = row * #COLUMNS + column
      local prop = theme.props[math.floor(paint.scatter(number + 100) * #theme.props) + 1]
      local y = (row - 0.75 + column % 2 / 2) * gfx.height / ROWS
      gfx.push()
      gfx.translate((x + 16 * paint.scatter(number) - 8) // 1, (y + 12 * paint.scatter(3 * number) - 6) // 1)
      props[prop](number + row, time)
      gfx.pop()
    end
  end
  view.dim(0, 0, gfx.width, gfx.height)
end
