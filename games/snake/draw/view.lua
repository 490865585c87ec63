-- Where things are on the screen, and in which colour.

local hud = require("lib.hud")

local view = {}

local ROOM_ACROSS, ROOM_DOWN = 384, 336 -- pixels for the field, between the panels

---@return integer pixels the side of a cell
function view.cell_size() return math.min(ROOM_ACROSS // state.width, ROOM_DOWN // state.height) end

---@return integer left
---@return integer top
function view.corner()
  local size = view.cell_size()
  return (gfx.width - state.width * size) // 2, (gfx.height - state.height * size) // 2
end

---@param cell Cell
---@return number x
---@return number y
function view.centre_of(cell)
  local size, left, top = view.cell_size(), view.corner()
  return left + (cell.x - 0.5) * size, top + (cell.y - 0.5) * size
end

---@param snake Snake
---@return Colour
function view.snake_colour(snake)
  local colours = rules.snake_colours
  return hud.colour(colours[(snake.player - 1) % #colours + 1])
end

local PAIR_COLOURS = { "cyan", "orange", "purple", "yellow", "text", "green", "red", "faint", "blue" }

---Unless their kind has a colour, each pair of portals has its own.
---@param item Item
---@return Colour
function view.item_colour(item)
  local kind = rules.items[item.kind]
  return hud.colour(kind and kind.colour or item.pair and PAIR_COLOURS[(item.pair - 1) % #PAIR_COLOURS + 1] or "accent")
end

return view
