-- Tells a mod what stands on a cell: `emit("look_at", { x = 3, y = 4 }).snake`.

local ask = require("play.ask")
local events = require("lib.events")
local field = require("play.field")

events.prepare("look_at", function(e)
  ask.check("look_at", e, { "x", "y" })
  local cell = { x = e.x, y = e.y }
  if field.wraps() then
    cell.x, cell.y = (cell.x - 1) % state.width + 1, (cell.y - 1) % state.height + 1
  end
  e.snake, e.item, e.shared = field.snake_at(cell), field.item_at(cell), field.shared_items_at(cell)
  e.is_blocked = not field.contains(cell) or e.snake ~= nil or field.wall_at(cell) ~= nil
end)
