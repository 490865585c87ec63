-- The layers inside the well.

local cells = require("draw.cells")
local hud = require("lib.hud")
local impact = require("draw.impact")
local paint = require("draw.paint")

local COLLAPSE_WAIT, COLLAPSE_TICKS, LOCK_FLASH_TICKS = 4, 6, 12
local DANGER_ROWS = 4
local GLOWS, LINES_A_GLOW = { "blue", "purple", "cyan", "green", "orange", "red" }, 10
local MOST_SHADES = 500
local GRID = "#ffffff0c"

local field = {}

-- A frame has hundreds of cells, so the shades of each colour are mixed only once.
local rect, shades, shade_count = gfx.rect, {}, 0

---@param colour Colour
---@return { plain: Colour, light: Colour, dark: Colour }
local function shade_of(colour)
  if shade_count >= MOST_SHADES then
    shades, shade_count = {}, 0
  end
  local plain = hud.colour(colour)
  shades[colour] = { plain = plain, light = gfx.mix(plain, "#ffffff", 0.38), dark = gfx.mix(plain, "#000000", 0.38) }
  shade_count = shade_count + 1
  return shades[colour]
end

---@param x number
---@param y number
---@param size number
---@param colour Colour
function field.cell(x, y, size, colour)
  local shade, edge = shades[colour] or shade_of(colour), size >= 12 and 2 or 1
  rect(x, y, size, size, shade.dark)
  rect(x, y, size - edge, size - edge, shade.light)
  rect(x + edge, y + edge, size - 2 * edge, size - 2 * edge, shade.plain)
  if options.colour_blind then hud.pattern(x, y, size, size, colour) end
end

---The standard `rules.draw.tint`: another colour for every ten lines.
---@param well Well
---@return Colour
function field.tint(well) return rules.palette[GLOWS[well.lines // LINES_A_GLOW % #GLOWS + 1]] end

---The colour of a well's walls and of the glow in it.
---@param well Well
---@return Colour
function field.tint_of(well) return hud.colour((rules.draw.tint or field.tint)(well)) end

---A red bar beside the well, with a notch for each row of garbage that is waiting.
---@param well Well
local function garbage_meter(well)
  local view = well.view
  for row = 1, math.min(well:rows_waiting(), well.height) do
    local _, y = view:corner(1, row)
    gfx.rect(view.x - 7, y, 5, view.cell, "#000000")
    gfx.rect(view.x - 6, y + 1, 4, view.cell - 1, rules.palette.red)
  end
end

---@param well Well
function field.well(well)
  local view, tint = well.view, field.tint_of(well)
  local shine, flare = impact.shine(well)
  local in_danger = not well.result and well:stack_height() + well:rows_waiting() > well.height - DANGER_ROWS
  local edge = gfx.mix(tint, "#ffffff", 0.45)
  if in_danger then
    tint = rules.palette.red
    edge = gfx.mix(tint, "#ffffff", 0.25 + 0.25 * math.sin(8 * paint.seconds()))
  end
  edge = gfx.mix(edge, flare, 2 * shine)
  gfx.rect(view.x - 2, view.y, 2, view.height, edge)
  gfx.rect(view.x + view.width, view.y, 2, view.height, edge)
  gfx.rect(view.x - 2, view.y + view.height, view.width + 4, 2, edge)
  hud.glow(view.x, view.y, view.width, view.height, tint)
  for column = 1, well.board.width - 1 do
    gfx.rect(view.x + column * view.cell, view.y, 1, view.height, GRID)
  end
  for row = 0, well.height - 1 do
    gfx.rect(view.x, view.y + row * view.cell, view.width, 1, GRID)
  end
  garbage_meter(well)
end

---How far above its place a row is drawn, in rows, while it slides into the gap that a clear left.
---@param well Well
---@param row integer
---@return number
local function lag(well, row)
  local collapse = well.collapse
  if not collapse then return 0 end
  local share = math.max(0, run.tick - collapse.born - COLLAPSE_WAIT) / COLLAPSE_TICKS
  if share >= 1 then return 0 end
  local was = row
  for _, cleared in ipairs(collapse.rows) do
    if cleared <= was then was = was + 1 end
  end
  return (was - row) * (1 - share * share)
end

---The piece that has just locked lights up for a moment.
---@param well Well
local function flash_last_lock(well)
  local lock, view = well.look_memory.last_lock, well.view
  local age = lock and not options.reduced_motion and paint.age(lock.born, LOCK_FLASH_TICKS)
  for _, cell in ipairs(lock and age and lock.cells or {}) do
    local x, y = view:corner(cell.x, cell.y)
    if well.board:get(cell.x, cell.y) then
      gfx.rect(x, y, view.cell, view.cell, gfx.fade("#ffffff", 0.5 * (1 - age)))
    end
  end
end

---@param well Well
function field.stack(well)
  local view, board = well.view, well.board
  -- A lost well turns grey, a row in each tick.
  local grey_rows = rules.effects and well.result == "lost" and run.tick - well.ended or 0
  local heights, colours = board:heights(), {}
  for row = 1, math.max(table.unpack(heights)) do
    local left, y = view:corner(1, row + lag(well, row))
    for column = 1, #heights do
      local tag = row <= heights[column] and board:get(column, row)
      if tag then
        tag = row <= grey_rows and 1 or tag
        colours[tag] = colours[tag] or well:colour(tag)
        cells.draw_stacked(well, column, row, left + (column - 1) * view.cell, y, colours[tag])
      end
    end
  end
  flash_last_lock(well)
end

---@param well Well
function field.ghost(well)
  if not well:options().ghost or not well.piece then return end
  local view, colour = well.view, well:colour(well.piece.tag)
  for _, cell in ipairs(well:cells(well:landing())) do
    local x, y = view:corner(cell.x, cell.y)
    gfx.rect(x, y, view.cell, view.cell, gfx.fade(colour, 0.18))
    gfx.frame(x, y, view.cell, view.cell, gfx.fade(gfx.mix(colour, "#ffffff", 0.25), 0.75))
  end
end

---@param well Well
function field.piece(well)
  local view, piece = well.view, well.piece
  if not piece then return end
  -- It pales as its lock delay runs out.
  local colour, share = well:colour(piece.tag), 0
  if rules.effects and piece.landed and rules.lock_delay then
    share = math.min(1, (run.tick - piece.landed) / math.max(1, rules.lock_delay * run.ticks_per_second))
  end
  local covered, paled = well:cells(), share > 0 and gfx.mix(colour, "#ffffff", 0.5 * share) or colour
  for _, cell in ipairs(covered) do
    local x, y = view:corner(cell.x, cell.y)
    cells.draw_loose(piece.name, covered, cell, x, y, view.cell, paled)
    if share > 0 then hud.pattern(x, y, view.cell, view.cell, colour) end
  end
end

return field
