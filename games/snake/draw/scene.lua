-- Puts the layers of `rules.draw` together. Those of the field count pixels from its top left corner.

local effects = require("lib.effects")
local field = require("play.field")
local view = require("draw.view")

local SLIDE_TICKS = 10 -- how long a shifted item takes to arrive
local FADE_TICKS = 45 -- how long a dead snake stays, while the others play on

-- The look as the game has it, before any mode or mod has loaded.
local own_layers, own_colours = {}, {}
for name, layer in pairs(rules.draw) do
  own_layers[name] = layer
end
for name in ("ground panel raised text"):gmatch("%S+") do
  own_colours[name] = rules.palette[name]
end

---@param own table
---@param now table
---@return boolean
local function has_changed(own, now)
  for name, value in pairs(own) do
    if now[name] ~= value then return true end
  end
  return false
end

on(
  "setup",
  function()
    view.needs_the_dark = has_changed(own_layers, rules.draw)
      or has_changed(own_colours, rules.palette)
      or assets.heard_by_mods("draw")
  end,
  math.huge
)

---@alias Height "floor"|"field"|"above"

---@param kind ItemKind
---@return Height
local function height_of(kind)
  if kind.teleports or kind.shares and kind.solid then return "above" end
  return (kind.shares or kind.bridged_by) and "floor" or "field"
end

---@param size integer
---@param height Height
local function draw_items(size, height)
  for _, item in ipairs(state.items) do
    if height_of(field.kind_of(item)) == height then
      local from = item.from or item
      local slides = field.distance(from, item) < math.min(state.width, state.height) - 1 -- but not round an edge
      local behind = item.from and slides and math.max(0, 1 - (run.tick - item.from.tick) / SLIDE_TICKS) or 0
      local x, y = item.x + (from.x - item.x) * behind, item.y + (from.y - item.y) * behind
      rules.draw.item(item, (x - 1) * size, (y - 1) * size, size)
    end
  end
end

---@param size integer
local function draw_snakes(size)
  for _, snake in ipairs(state.snakes) do
    local lingers = not snake.alive
      and #snake.body > 0
      and (#state.snakes == 1 or run.tick - snake.died_at < FADE_TICKS)
    if lingers then rules.draw.snake(snake, size) end
  end
  for _, snake in ipairs(state.snakes) do
    if snake.alive then rules.draw.snake(snake, size) end
  end
end

on("draw", function()
  if view.is_covered() then return end
  local size = view.cell_size()
  rules.draw.background()

  gfx.push()
  gfx.translate(view.corner())
  gfx.translate(effects.offset())
  rules.draw.field(size)
  gfx.clip(0, 0, state.width * size, state.height * size)
  draw_items(size, "floor")
  draw_items(size, "field")
  draw_snakes(size)
  draw_items(size, "above") -- snakes slide in under portals
  rules.draw.cover(size)
  gfx.pop()

  rules.draw.hud()
  effects.draw()
  rules.draw.overlay()
end)
