-- The layers inside the well.

local cells = require("draw.cells")
local hud = require("lib.hud")

local COLLAPSE_WAIT, COLLAPSE_TICKS = 4, 6
local DANGER_ROWS = 4
local GLOWS, LINES_A_GLOW = { "blue", "purple", "cyan", "green", "orange", "red" }, 10
local GRID = "#ffffff0c"

local field = {}

---@param x number
---@param y number
---@param size number
---@param colour Colour
function field.cell(x, y, size, colour) hud.block(x, y, size, size, colour) end

---@param well Well
---@return integer
local function stack_height(well) return math.max(table.unpack(well.board:heights())) end

---A red bar beside the well, as tall as the garbage that is waiting.
---@param well Well
local function garbage_meter(well)
  local view, rows = well.view, 0
  for _, lines in ipairs(well.incoming) do
    rows = rows + lines
  end
  local height = math.min(rows * view.cell, view.height)
  gfx.rect(view.x - 6, view.y + view.height - height, 4, height, rules.palette.red)
end

---@param well Well
function field.well(well)
  local view, palette = well.view, rules.palette
  local in_danger = not well.result and stack_height(well) > well.height - DANGER_ROWS
  local edge = in_danger and palette.red or gfx.mix(palette.raised, palette.faint, 0.5)
  gfx.rect(view.x - 2, view.y, view.width + 4, view.height + 2, edge)
  hud.glow(view.x, view.y, view.width, view.height, palette[GLOWS[well.lines // LINES_A_GLOW % #GLOWS + 1]])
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

---@param well Well
function field.stack(well)
  local view, board = well.view, well.board
  -- A lost well turns grey, a row in each tick.
  local grey_rows = rules.effects and well.result == "lost" and run.tick - well.ended or 0
  for row = 1, stack_height(well) do
    local shown_row = row + lag(well, row)
    for column = 1, board.width do
      local tag = board:get(column, row)
      if tag then
        local x, y = view:corner(column, shown_row)
        cells.draw_stacked(well, column, row, x, y, well:colour(row <= grey_rows and 1 or tag))
      end
    end
  end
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
