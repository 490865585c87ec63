-- Where things are on the screen, and in which colour.

local hud = require("lib.hud")
local themes = require("draw.themes")

local view = {}

local ROOM_ACROSS, ROOM_DOWN = 384, 336 -- pixels for the field, between the panels

---A mode or mod that draws may count on a dark ground. draw/scene.lua works this out as a run loads.
view.needs_the_dark = false

---A mode whose menus take the whole screen replaces this, so that nothing is drawn in vain behind them.
---@return boolean
function view.is_covered() return false end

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

---The player's choice, or else the maze's, or else the mode's.
---@return Theme
function view.theme()
  local by_name = themes.by_name
  if by_name[options.theme] then return by_name[options.theme] end
  if view.needs_the_dark or options.colour_blind then return by_name.midnight end
  return by_name[state.level and state.level.theme or rules.field_theme]
end

---Lays dusk over a bright theme, so that what a mod draws for a dark one can be seen.
---@param x number
---@param y number
---@param width number
---@param height number
function view.dim(x, y, width, height)
  if view.needs_the_dark and view.theme().name ~= "midnight" then gfx.rect(x, y, width, height, "#0b0e1cb4") end
end

local CHOICES = { pink = "#ff7ac0", white = "text" } -- the other choices are names in the palette

---@param player integer
---@return Colour?
local function wished_colour(player)
  local choice = player <= run.players and run.options(player).snake_colour
  return CHOICES[choice] or rules.palette[choice] and choice or nil
end

---Each snake's colour. No two are alike while there are others to give: the earlier player has theirs.
---@return Colour[]
local function snake_colours()
  local colours, is_taken, usual = {}, {}, rules.snake_colours
  local function give(player, colour)
    if colour and not (colours[player] or is_taken[colour]) then
      colours[player], is_taken[colour] = colour, true
    end
  end
  for player = 1, run.players do
    give(player, wished_colour(player))
  end
  give(1, usual[1] == "green" and view.theme().snake or nil)
  for player = 1, #state.snakes do
    give(player, usual[player])
  end
  for player = 1, #state.snakes do
    for _, colour in ipairs(usual) do
      give(player, colour)
    end
  end
  return colours
end

---@param snake Snake
---@return Colour
function view.snake_colour(snake)
  local usual = rules.snake_colours
  return hud.colour(snake_colours()[snake.player] or usual[(snake.player - 1) % #usual + 1])
end

---What the screen calls a snake. This works only in `draw`.
---@param snake Snake
---@return string
function view.name_of(snake)
  return run.players > 1 and snake.name == "Player " .. snake.player and run.names[snake.player] or snake.name
end

local PAIR_COLOURS = { "cyan", "orange", "purple", "yellow", "text", "green", "red", "faint", "blue" }

---@param pair integer
---@return Colour
function view.pair_colour(pair) return hud.colour(PAIR_COLOURS[(pair - 1) % #PAIR_COLOURS + 1]) end

---Unless their kind has a colour, each pair of portals has its own.
---@param item Item
---@return Colour
function view.item_colour(item)
  local kind = rules.items[item.kind]
  return hud.colour(kind and kind.colour or item.pair and view.pair_colour(item.pair) or "accent")
end

return view
