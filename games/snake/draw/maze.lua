-- A maze that is not being played: in the editor, and as a thumbnail in the picker.

local hud = require("lib.hud")
local maze_items = require("maze_items")
local paint = require("draw.paint")
local shapes = require("draw.shapes")
local terrain = require("draw.terrain")
local themes = require("draw.themes")
local view = require("draw.view")

local maze = {}

local HEADS = { [">"] = 0, v = 0.5, V = 0.5, ["<"] = 1, ["^"] = 1.5 } -- in half turns

---@param level (Level|GridLevel)?
---@return Theme
local function theme_of(level) return themes.by_name[level and level.theme or "meadow"] end

---@param colour Colour
local function draw_start(colour)
  gfx.rect(-8, -5, 8, 10, paint.darker(colour, 0.55))
  gfx.circle(1, 0, 7, paint.darker(colour, 0.55))
  gfx.rect(-8, -4, 8, 8, colour)
  gfx.circle(1, 0, 6, colour)
  for y = -3.5, 3.5, 7 do
    gfx.circle(2, y, 3, "#ffffff")
    gfx.circle(3, y, 1.6, "#24142e")
  end
end

---What one mark of a maze's drawing stands for.
---@param mark string
---@param x number
---@param y number
---@param size integer
---@param level (Level|GridLevel)?
function maze.cell(mark, x, y, size, level)
  local theme, meaning = theme_of(level), maze_items.MARKS[mark]
  if mark == "#" then return terrain.wall(theme, x, y, size) end
  if mark == "~" then return terrain.water(theme, x, y, size) end
  gfx.push()
  gfx.translate(x + size / 2, y + size / 2)
  gfx.scale(size / 16)
  if meaning then
    local kind = rules.items[meaning.kind]
    if meaning.heading == "down" then gfx.rotate(math.pi / 2) end
    shapes.draw[kind.shape or "apple"](hud.colour(kind.colour or "accent"), kind)
  elseif HEADS[mark] then
    gfx.rotate(HEADS[mark] * math.pi)
    draw_start(hud.colour(theme.snake))
  else
    shapes.draw.portal(view.pair_colour(tonumber(mark, 10)), {})
  end
  gfx.pop()
end

---@param x number
---@param y number
---@param width number
---@param level Level
function maze.floor(x, y, width, _, level)
  terrain.floor(theme_of(level), x, y, #level.rows[1], #level.rows, width // #level.rows[1])
end

---@param mark string
---@param theme Theme
---@return Colour
local function colour_of(mark, theme)
  if mark == "#" then return paint.darker(theme.wall, 0.15) end
  if mark == "~" then return theme.water end
  local meaning = maze_items.MARKS[mark]
  if meaning then return paint.darker(rules.items[meaning.kind].colour or "accent", 0.12) end
  return HEADS[mark] and hud.colour(theme.snake) or "#24142e"
end

---The marks of up to two things that there are to meet in a maze.
---@param level Level
---@return string[]
local function highlights(level)
  local all, marks = table.concat(level.rows), {}
  for _, pattern in ipairs { "@", "[=|]", "o", "[abc]", "%d" } do
    marks[#marks + 1] = all:match(pattern)
  end
  return { marks[1] or "*", marks[2] }
end

---A small plan of the maze, with its highlights beside it.
---@param level Level
---@param x number
---@param y number
---@param width number
---@param height number
function maze.thumbnail(level, x, y, width, height)
  local theme, columns, rows = theme_of(level), #level.rows[1], #level.rows
  local size = math.max(1, math.min(width // columns, height // rows))
  local left, top = x + math.min(6, (width - columns * size) // 2), y + (height - rows * size) // 2
  gfx.rect(x, y, width, height, hud.colour(theme.outside))
  gfx.rect(left, top, columns * size, rows * size, hud.colour(theme.floor[1]))
  for row, line in ipairs(level.rows) do
    for from, mark in line:gmatch("()([^.])") do
      gfx.rect(left + (from - 1) * size, top + (row - 1) * size, size, size, colour_of(mark, theme))
    end
  end

  local room = x + width - left - columns * size
  for index, mark in ipairs(room >= 26 and highlights(level) or {}) do
    maze.cell(mark, x + width - (room + 20) // 2, y + 23 * index - 19, 20, level)
  end
end

function maze.backdrop()
  local card = themes.by_name.meadow.card
  terrain.chequer(card, paint.lighter(card, 0.03), 0, 0, 32, 18, 20)
end

return maze
