-- An item: it pops up, bobs if it can be eaten, and shows how long it has left.

local field = require("play.field")
local shapes = require("draw.shapes")
local terrain = require("draw.terrain")
local view = require("draw.view")

local POP_TICKS = 10
local ANGLES = { right = 0, down = math.pi / 2, left = math.pi, up = -math.pi / 2 }

---@param item Item
---@param kind ItemKind
---@param x number
---@param y number
---@param size integer
local function draw_shape(item, kind, x, y, size)
  local grown = item.born == 0 and 1 or math.min(1, (run.tick - item.born + 1) / POP_TICKS)
  local pulse = field.is_edible(kind) and 1.06 + 0.06 * math.sin(run.tick / 10 + item.x + item.y) or 1
  local plain_shape = kind.solid and "block" or kind.teleports and "portal" or "apple"
  gfx.push()
  gfx.translate(x + size / 2, y + size / 2)
  gfx.scale(size / 16 * grown * (2 - grown) * pulse)
  if kind.step_seconds then gfx.rotate(ANGLES[item.heading] or 0) end
  shapes.draw[kind.shape or plain_shape](view.item_colour(item), kind)
  gfx.pop()
end

---@param item Item
---@param x number
---@param y number
---@param size integer
return function(item, x, y, size)
  local kind = field.kind_of(item)
  -- A wall that a mod has given another shape or colour keeps it on every theme.
  if item.kind == "wall" and kind.shape == "block" and kind.colour == "blue" then
    terrain.wall(view.theme(), x // 1, y // 1, size)
  elseif kind.shape == "water" and not kind.colour then
    terrain.water(view.theme(), x // 1, y // 1, size)
  else
    draw_shape(item, kind, x, y, size)
  end

  -- Colour is all that tells one pair of portals from another.
  if item.pair and options.colour_blind then
    gfx.circle(x + size / 2, y + size / 2, size * 0.42, rules.palette.ground)
    gfx.text(item.pair, x + size // 2, y + size // 2 - 4, rules.palette.text, { font = "title", align = "center" })
  end

  local left = kind.seconds and timer.left(item.timer)
  if left and not field.is_harmful(kind) then
    local top = item.y == state.height and y - 4 or y + size + 2
    gfx.rect(x - 1, top - 1, size + 2, 4, rules.palette.ground)
    gfx.rect(x, top, size * math.min(1, left / kind.seconds), 2, view.item_colour(item))
  end
end
