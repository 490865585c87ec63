-- The editor's look. The game draws the cells, and so the brushes.

local cells = require("lib.grid_editor.cells")
local fields = require("lib.grid_editor.fields")
local hud = require("lib.hud")
local layout = require("lib.grid_editor.layout")
local menu = require("lib.menu")

local draw = {}

local HELP = {
  { "Paint", "ui_confirm" },
  { "Erase", "ui_erase" },
  { "Brush", "ui_previous", "ui_next" },
  { "Undo", "ui_undo" },
  { "Redo", "ui_redo" },
  { "Try it", "ui_try" },
  { "Save", "ui_save" },
}

---@param grid Grid
local function draw_lines(grid)
  local ink = gfx.fade(hud.palette().faint, 0.14)
  for x = grid.x + grid.across, grid.x + grid.width - 1, grid.across do
    gfx.rect(x, grid.y, 1, grid.height, ink)
  end
  for y = grid.y + grid.down, grid.y + grid.height - 1, grid.down do
    gfx.rect(grid.x, y, grid.width, 1, ink)
  end
end

---@param spec GridEditorSpec
---@param level GridLevel
---@param grid Grid
local function draw_cells(spec, level, grid)
  for _, layer in ipairs(spec.layers) do
    for row, line in ipairs(level[layer]) do
      for column, id in line:gmatch("()(.)") do
        if id ~= spec.empty then
          local x, y = grid.x + (column - 1) * grid.across, grid.y + (row - 1) * grid.down
          spec.draw_cell(id, x, y, grid.across, grid.down, { layer = layer, level = level, column = column, row = row })
        end
      end
    end
  end
end

---@param spec GridEditorSpec
---@param editor GridEditorState
local function draw_grid(spec, editor)
  local palette, grid, level = hud.palette(), layout.grid(spec, editor), editor.levels[editor.index]
  gfx.frame(grid.x - 2, grid.y - 2, grid.width + 4, grid.height + 4, palette.raised, 2)
  gfx.push()
  gfx.clip(grid.x, grid.y, grid.width, grid.height)
  gfx.clear(palette.ground)
  if spec.draw_ground then spec.draw_ground(grid.x, grid.y, grid.width, grid.height, level) end
  if grid.down >= 5 then draw_lines(grid) end
  draw_cells(spec, level, grid)
  for y = grid.y, editor.is_mirrored and grid.y + grid.height or 0, 8 do
    gfx.rect(grid.x + grid.width // 2, y, 1, 4, palette.accent)
  end
  gfx.pop()
  if editor.widget then return end

  local cell, brush = layout.cell(grid, editor.column, editor.row), spec.brushes[editor.brush]
  local is_free = cells.get(level[brush.layer or "rows"], editor.column, editor.row) == spec.empty
  if is_free and editor.tool ~= "erase" and not editor.stroke then
    spec.draw_cell(brush.id, cell.x, cell.y, cell.width, cell.height, { layer = brush.layer or "rows" })
    -- It fades in and out, so that it is not taken for a painted cell.
    gfx.rect(cell.x, cell.y, cell.width, cell.height, gfx.fade(palette.ground, 0.5 + 0.15 * math.sin(run.tick / 10)))
  end
  menu.cursor(cell, editor.tool == "erase" and palette.red or palette.text)
end

---@param spec GridEditorSpec
---@param widget Widget
---@param is_in_hand boolean
local function draw_swatch(spec, widget, is_in_hand)
  local palette, brush, room = hud.palette(), spec.brushes[widget.brush], widget.width - (widget.width > 24 and 8 or 4)
  local width, height = math.min(room, room * spec.aspect) // 1, math.min(room, room / spec.aspect) // 1
  local x, y = widget.x + (widget.width - width) // 2, widget.y + (widget.height - height) // 2
  menu.plate(widget, palette.ground)
  gfx.push()
  gfx.clip(widget.x, widget.y, widget.width, widget.height)
  spec.draw_cell(brush.id, x, y, width, height, { layer = brush.layer or "rows" })
  gfx.pop()
  if is_in_hand then gfx.frame(widget.x - 1, widget.y - 1, widget.width + 2, widget.height + 2, palette.accent, 2) end
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param widget Widget
local function draw_field(spec, editor, widget)
  local palette, field, is_typing = hud.palette(), spec.fields[widget.field], editor.typing == widget.field
  local value, room, y = fields.get(editor, field), widget.width - 8, widget.y + 2
  local text = type(value) == "boolean" and (value and "Yes" or "No") or tostring(value)
  gfx.text(menu.cut(field.label, layout.FIELDS.width - 12), layout.FIELDS.x + 6, widget.y - 13, palette.faint)
  menu.plate(widget, palette.ground)
  if not fields.is_text(field) then
    return gfx.text(menu.cut(text, room + 4), widget.x + widget.width // 2, y, palette.text, { align = "center" })
  end
  if not is_typing then return gfx.text(menu.cut(text, room), widget.x + 4, y, palette.text) end
  local caret = widget.x + 4 + math.min(gfx.measure(text), room)
  gfx.push()
  gfx.clip(widget.x + 2, widget.y, widget.width - 4, widget.height)
  gfx.text(text, caret, y, palette.text, { align = "right" })
  gfx.pop()
  if run.tick % 40 < 26 then gfx.rect(caret, y, 1, 12, palette.accent) end
  gfx.frame(widget.x, widget.y, widget.width, widget.height, palette.accent)
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param brush Brush the one to name
local function draw_panels(spec, editor, brush)
  local palette, brushes = hud.palette(), layout.BRUSHES
  gfx.rect(0, 0, gfx.width, 30, palette.panel)
  gfx.rect(0, 30, gfx.width, 1, palette.raised)
  local size = gfx.measure(spec.title, { font = "title", size = 2 }) <= 244 and 2 or 1
  gfx.text(spec.title, 8, 16 - 4 * size, palette.accent, { font = "title", size = size })
  gfx.text(("%d of %d"):format(editor.index, #editor.levels), 320, 9, palette.text, { align = "center" })
  menu.plate(brushes, palette.panel)
  menu.plate(layout.FIELDS, palette.panel)
  gfx.text("Brushes", brushes.x + 6, brushes.y + 4, palette.faint)
  local style = { align = "center", wrap = brushes.width - 8 }
  local _, height = gfx.measure(brush.name, style)
  gfx.text(brush.name, brushes.x + brushes.width // 2, brushes.y + brushes.height - height - 4, palette.text, style)
end

---@param editor GridEditorState
local function draw_bottom_line(editor)
  local palette, message = hud.palette(), editor.message
  if editor.typing then
    gfx.text("Type, and then press Enter.", 8, gfx.height - 15, palette.text)
  elseif message then
    gfx.rect(0, gfx.height - 17, gfx.width, 17, editor.is_good_news and palette.green or palette.orange)
    gfx.text(menu.cut(message, gfx.width - 16), gfx.width // 2, gfx.height - 15, palette.ground, { align = "center" })
  else
    menu.help(HELP)
  end
end

---@param spec GridEditorSpec
---@param editor GridEditorState
function draw.editor(spec, editor)
  local widgets = layout.widgets(spec, editor)
  local under_cursor = widgets[editor.widget]
  hud.backdrop()
  draw_panels(spec, editor, spec.brushes[under_cursor and under_cursor.brush or editor.brush])
  draw_grid(spec, editor)
  for _, widget in ipairs(widgets) do
    if widget.brush then
      draw_swatch(spec, widget, widget.brush == editor.brush)
    elseif widget.field then
      draw_field(spec, editor, widget)
    else
      menu.button(widget)
    end
  end
  if under_cursor then menu.cursor(under_cursor) end
  draw_bottom_line(editor)
end

---Over the game, while a level is being tried.
function draw.tag()
  local tag, label = layout.TAG, menu.cut(input.label("ui_try") .. ": back to editing", layout.TAG.width)
  menu.button { x = tag.x, y = tag.y, width = tag.width, height = tag.height, label = label }
end

return draw
