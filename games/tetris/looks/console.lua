-- An 8-bit console: two colours for each level, a count of each piece, the tetris rate and the drought.

local hud = require("lib.hud")
local miniature = require("draw.miniature")
local paint = require("draw.paint")
local panels = require("draw.panels")
local parts = require("play.parts")

-- A dark and a light colour for each level, from 0. They come round again at 10.
-- stylua: ignore
local LEVELS = {
  [0] = { "#2450e6", "#5cc2ff" }, { "#1a9c28", "#a8e61e" }, { "#b81ecc", "#ff85f0" }, { "#2b62e0", "#52d96a" },
  { "#d61f6e", "#5cf0a8" }, { "#17a88a", "#8ca4ff" }, { "#e63a1a", "#9c9c9c" }, { "#6e35e6", "#c42a4a" },
  { "#1f4ad1", "#f54a2a" }, { "#d9381a", "#ffb040" },
}
local LONG_DROUGHT = 13
local BRICK = 20
-- The wall is this pattern over and over. Bricks with the same letter are joined.
local WALL = { "aaabbccd", "eafbbcdd", "effgggcd", "eefghhhh" }

local palette = rules.palette
palette.ground, palette.text, palette.faint, palette.accent = "#000000", "#ffffff", "#bcbcbc", "#ffffff"
rules.figures_to_draw = { large = { "Score", "Level", "Lines" }, small = {} }

---@return Colour dark
---@return Colour light
local function level_colours()
  local pair = LEVELS[math.floor(state.wells[1].level) % 10]
  return pair[1], pair[2]
end

---@param column integer
---@param row integer
---@return string
local function brick_at(column, row) return WALL[row % #WALL + 1]:sub(column % 8 + 1, column % 8 + 1) end

-- The mortar between the bricks: `{ x, y, width, height }`.
local MORTAR = {}
for row = 0, gfx.height // BRICK - 1 do
  for column = 0, gfx.width // BRICK - 1 do
    local brick, x, y = brick_at(column, row), column * BRICK, row * BRICK
    if brick ~= brick_at(column - 1, row) then table.insert(MORTAR, { x, y, 2, BRICK + 2 }) end
    if brick ~= brick_at(column, row - 1) then table.insert(MORTAR, { x, y, BRICK + 2, 2 }) end
  end
end

function rules.draw.background()
  local rect = gfx.rect
  gfx.clear(gfx.mix("#5c5c5c", level_colours(), 0.3))
  for _, line in ipairs(MORTAR) do
    rect(line[1], line[2], line[3], line[4], 0x16161c)
  end
end

function rules.draw.plate(x, y, width, height)
  local _, light = level_colours()
  gfx.rect(x - 2, y - 2, width + 4, height + 4, "#000000")
  gfx.frame(x, y, width, height, light, 2)
end

function rules.draw.well(well)
  local view = well.view
  rules.draw.plate(view.x - 4, view.y - 4, view.width + 8, view.height + 8)
end

-- Colours that are safe for colour blindness are left as they are.
local draw_cell = rules.draw.cell
function rules.draw.cell(x, y, size, colour)
  if options.colour_blind or colour == rules.garbage_colour then return draw_cell(x, y, size, colour) end
  local dark, light = level_colours()
  local dot = size >= 12 and 2 or 1
  gfx.rect(x, y, size - dot, size - dot, (colour == palette.red or colour == palette.orange) and light or dark)
  gfx.rect(x, y, dot, dot, "#ffffff")
  if colour == palette.cyan or colour == palette.yellow or colour == palette.purple then
    gfx.rect(x + dot, y + dot, size - 3 * dot, size - 3 * dot, "#ffffff")
  else
    gfx.rect(x + dot, y + dot, 2 * dot, dot, "#ffffff")
    gfx.rect(x + dot, y + dot, dot, 2 * dot, "#ffffff")
  end
end

on("entered", function(e)
  local well = state.wells[e.player]
  well.mode_memory.dealt = well.mode_memory.dealt or {}
  well.mode_memory.dealt[e.name] = (well.mode_memory.dealt[e.name] or 0) + 1
  well.mode_memory.drought = e.name == "I" and 0 or (well.mode_memory.drought or 0) + 1
end)

on("locked", function(e)
  local well = state.wells[e.player]
  if e.lines >= 4 then well.mode_memory.tetris_lines = (well.mode_memory.tetris_lines or 0) + e.lines end
end)

---The share of lines that were cleared four at a time.
---@param well Well
---@return string
local function tetris_rate(well)
  return ("%.0f%%"):format(100 * (well.mode_memory.tetris_lines or 0) / math.max(1, well.lines))
end

---@param well Well
---@return StatusRow[]
local function own_rows(well)
  local drought = well.mode_memory.drought or 0
  return {
    { label = "Tetris rate", figure = tetris_rate(well) },
    { label = "Drought", figure = drought, colour = drought >= LONG_DROUGHT and "red" or nil },
  }
end

-- Where there is no room for their own plate, they join the small figures.
on("status", function(e)
  local well = state.wells[e.player]
  if not panels.corner(well) then table.move(own_rows(well), 1, 2, #e.rows + 1, e.rows) end
end)

on("finish", function(e) table.insert(e.stats, { "Tetris rate", tetris_rate(state.wells[1]) }) end)

local draw_hud = rules.draw.hud
function rules.draw.hud(well)
  draw_hud(well)
  local x, y, width = panels.corner(well)
  if not x then return end
  local left = well.view.x - 9 - 168
  paint.plate(left, y, 168, 46)
  for index, row in ipairs(own_rows(well)) do
    hud.figure(row.label, row.figure or "", left + 9 + (index - 1) * 92, y + 6, 72, row.colour)
  end
  if #parts.names > 9 then return end
  paint.plate(x, y, width, 24 + #parts.names * 18, "Pieces")
  for index, name in ipairs(parts.names) do
    local top, count = y + 2 + index * 18, (well.mode_memory.dealt or {})[name] or 0
    miniature(name, x + 4, top - 1, 40, 19)
    hud.bar(3 * count / math.max(21, well.entries), x + 46, top + 6, width - 84, (select(2, level_colours())))
    gfx.text(("%03d"):format(count), x + width - 7, top + 4, palette.text, { font = "title", align = "right" })
  end
end
