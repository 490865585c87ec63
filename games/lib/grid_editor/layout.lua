-- Where everything stands, and what each button does.

local commands = require("lib.grid_editor.commands")
local edits = require("lib.grid_editor.edits")
local fields = require("lib.grid_editor.fields")
local hud = require("lib.hud")
local icons = require("lib.icons")
local menu = require("lib.menu")

local layout = {}

layout.BRUSHES = menu.box(6, 36, 116, 272)
layout.STAGE = menu.box(130, 38, 380, 268)
layout.FIELDS = menu.box(518, 36, 116, 304)
---The way back, while a level is being tried.
layout.TAG = menu.box(4, 340, 132, 17)

local TOOLS = { { "pen", "Pen" }, { "box", "Box" }, { "fill", "Fill" }, { "erase", "Erase" } }
local TOOL_WIDTH, LARGEST_CELL, FIELD_HEIGHT = 59, 40, 34

---@class Widget: Button
---@field index integer its place in the list of widgets
---@field press fun()
---@field brush integer? it is this brush's swatch
---@field field integer? it shows this field's value

---@class Grid: Box
---@field across integer a cell's width
---@field down integer

---The grid, as large as fits on the stage.
---@param spec GridEditorSpec
---@param editor GridEditorState
---@return Grid
function layout.grid(spec, editor)
  local stage, rows = layout.STAGE, editor.levels[editor.index].rows
  local down = math.floor(math.min(stage.width / #rows[1] / spec.aspect, stage.height / #rows, LARGEST_CELL))
  local across = math.max(1, math.floor(down * spec.aspect))
  down = math.max(1, down)
  local width, height = across * #rows[1], down * #rows
  local x, y = stage.x + (stage.width - width) // 2, stage.y + (stage.height - height) // 2
  return { x = x, y = y, width = width, height = height, across = across, down = down }
end

---@param grid Grid
---@param column integer
---@param row integer
---@return Box
function layout.cell(grid, column, row)
  return menu.box(grid.x + (column - 1) * grid.across, grid.y + (row - 1) * grid.down, grid.across, grid.down)
end

---@alias AddWidget fun(x: number, y: number, width: number, height: number, widget: table)

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param add AddWidget
local function add_brushes(spec, editor, add)
  local area, columns = layout.BRUSHES, 3
  local function pitch() return (area.width - 8) // columns end
  while math.ceil(#spec.brushes / columns) * pitch() > area.height - 48 do
    columns = columns + 1
  end
  for index = 1, #spec.brushes do
    local x, y = area.x + 5 + (index - 1) % columns * pitch(), area.y + 20 + (index - 1) // columns * pitch()
    add(x, y, pitch() - 2, pitch() - 2, { brush = index, press = function() layout.take_brush(editor, index) end })
  end
end

---@param editor GridEditorState
---@param index integer
function layout.take_brush(editor, index)
  editor.brush, editor.tool = index, editor.tool == "erase" and "pen" or editor.tool
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param add AddWidget
local function add_tools(spec, editor, add)
  local lit, x = hud.palette().accent, layout.BRUSHES.x
  local function tool(name, label, widget)
    widget.icon, widget.label = icons[name], label
    add(x, 316, TOOL_WIDTH, 24, widget)
    x = x + TOOL_WIDTH + 3
  end
  for _, entry in ipairs(TOOLS) do
    local name = entry[1]
    tool(name, entry[2], { colour = editor.tool == name and lit or nil, press = function() editor.tool = name end })
  end
  x = x + 6
  local function mirror() editor.is_mirrored = not editor.is_mirrored end
  tool("mirror", "Mirror", { colour = editor.is_mirrored and lit or nil, press = mirror })
  x = x + 6
  tool("undo", "Undo", { is_off = #editor.undos == 0, press = function() edits.undo(editor) end })
  tool("redo", "Redo", { is_off = #editor.redos == 0, press = function() edits.redo(editor) end })
  tool("clear", "Clear", { press = function() edits.clear(spec, editor) end })
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param add AddWidget
local function add_pages(spec, editor, add)
  local index, count = editor.index, #editor.levels
  local function turn(step)
    return function() edits.show(editor, index + step) end
  end
  local function new() edits.add(editor, edits.fitted(spec, spec.new_level())) end
  local function duplicate() edits.add(editor, editor.levels[index]) end
  local function remove() edits.remove(editor) end
  add(258, 5, 24, 20, { icon = icons.left, is_off = index == 1, press = turn(-1) })
  add(358, 5, 24, 20, { icon = icons.right, is_off = index == count, press = turn(1) })
  add(410, 5, 60, 20, { icon = icons.plus, label = "New", press = new })
  add(473, 5, 68, 20, { label = "Duplicate", press = duplicate })
  add(544, 5, 64, 20, { icon = icons.bin, label = "Delete", is_off = count == 1, press = remove })
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param add AddWidget
local function add_fields(spec, editor, add)
  local x, width = layout.FIELDS.x + 5, layout.FIELDS.width - 10
  for index, field in ipairs(spec.fields) do
    local y = layout.FIELDS.y + 17 + (index - 1) * FIELD_HEIGHT
    local function step(by)
      return function() fields.step(spec, editor, field, by) end
    end
    if fields.is_text(field) then
      add(x, y, width, 17, { field = index, press = function() editor.typing = index end })
    else
      add(x, y, 18, 17, { icon = icons.left, press = step(-1) })
      add(x + 20, y, width - 40, 17, { field = index, press = step(1) })
      add(x + width - 18, y, 18, 17, { icon = icons.right, press = step(1) })
    end
  end
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param add AddWidget
local function add_commands(spec, editor, add)
  local palette, x, width = hud.palette(), layout.FIELDS.x + 5, layout.FIELDS.width - 10
  local function command(act)
    return function() act(spec, editor) end
  end
  local unsaved, half = editor.levels ~= editor.saved and palette.accent or nil, width // 2 - 2
  add(
    x,
    283,
    width,
    26,
    { icon = icons.right, label = "Try it", colour = palette.green, press = command(commands.try) }
  )
  local save = { icon = icons.save, label = "Save", colour = unsaved, press = command(commands.save) }
  add(x, 313, spec.done and half or width, 22, save)
  if spec.done then add(x + width - half, 313, half, 22, { label = "Done", press = command(commands.leave) }) end
end

---All that can be pressed, but the grid. The order never changes, so a place in this list names one.
---@param spec GridEditorSpec
---@param editor GridEditorState
---@return Widget[]
function layout.widgets(spec, editor)
  local widgets = {}
  local function add(x, y, width, height, widget)
    widget.x, widget.y, widget.width, widget.height, widget.index = x, y, width, height, #widgets + 1
    table.insert(widgets, widget)
  end
  for _, add_some in ipairs { add_brushes, add_tools, add_pages, add_fields, add_commands } do
    add_some(spec, editor, add)
  end
  return widgets
end

return layout
