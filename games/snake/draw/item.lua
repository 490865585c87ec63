-- An item: it pops up, bobs if it can be eaten, and shows how long it has left.

local field = require("play.field")
local shapes = require("draw.shapes")
local view = require("draw.view")

local POP_TICKS = 10

---@param item Item
---@param x number
---@param y number
---@param size integer
return function(item, x, y, size)
  local kind, colour = field.kind_of(item), view.item_colour(item)
  local grown = item.born == 0 and 1 or math.min(1, (run.tick - item.born + 1) / POP_TICKS)
  local bob = field.is_edible(kind) and math.floor(math.sin(run.tick / 12 + item.x + item.y) + 0.5) or 0
  local plain_shape = kind.solid and "block" or kind.teleports and "portal" or "apple"

  gfx.push()
  gfx.translate(x + size / 2, y + size / 2 + bob)
  gfx.scale(size / 16 * grown * (2 - grown))
  shapes.draw[kind.shape or plain_shape](colour)
  gfx.pop()
  -- Colour is all that tells one pair of portals from another.
  if item.pair and options.colour_blind then
    gfx.circle(x + size / 2, y + size / 2, size * 0.42, rules.palette.ground)
    gfx.text(item.pair, x + size // 2, y + size // 2 - 4, rules.palette.text, { font = "title", align = "center" })
  end

  local left = timer.left(item.timer)
  if left and kind.seconds and not field.is_harmful(kind) then
    local top = item.y == state.height and y - 4 or y + size + 2
    gfx.rect(x, top, size, 2, rules.palette.ground)
    gfx.rect(x, top, size * math.min(1, left / kind.seconds), 2, colour)
  end
end
