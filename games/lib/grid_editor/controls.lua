-- From presses to edits. There is one cursor, on a cell or on a widget, and any device moves it.

local commands = require("lib.grid_editor.commands")
local edits = require("lib.grid_editor.edits")
local layout = require("lib.grid_editor.layout")
local menu = require("lib.menu")
local sounds = require("lib.sounds")

local controls = {}

action("ui_erase", { "X", "Delete", "pad:b", title = "Erase" })
action("ui_erase_click", { "mouse:right", title = "Erase by click" })
action("ui_undo", { "Z", "pad:x", title = "Undo" })
action("ui_redo", { "Y", "pad:y", title = "Redo" })
action("ui_try", { "Tab", "pad:righttrigger", title = "Try it" })
action("ui_save", { "S", "pad:back", title = "Save" })

---Puts the cursor on the cell that is nearest to a point.
---@param editor GridEditorState
---@param grid Grid
local function go_to_cell(editor, grid, x, y)
  editor.column = math.max(1, math.floor((x - grid.x) / grid.across) + 1)
  editor.row = math.max(1, math.floor((y - grid.y) / grid.down) + 1)
  editor.widget = nil
  edits.show(editor, editor.index)
end

---Puts the cursor on whatever is at a point, and says whether anything is. A stroke stays on the grid.
---@param spec GridEditorSpec
---@param editor GridEditorState
---@return boolean
local function point(spec, editor, x, y)
  local grid = layout.grid(spec, editor)
  if editor.stroke or menu.box_at({ grid }, x, y) then
    go_to_cell(editor, grid, x, y)
    return true
  end
  local _, index = menu.box_at(layout.widgets(spec, editor), x, y)
  editor.widget = index or editor.widget
  return index ~= nil
end

---From the grid's edge the cursor steps to the widgets, so a pad reaches all that a mouse does.
---@param spec GridEditorSpec
---@param editor GridEditorState
local function step(spec, editor, dx, dy)
  local grid, rows = layout.grid(spec, editor), editor.levels[editor.index].rows
  local column, row = editor.column + dx, editor.row + dy
  if not editor.widget and rows[row] and column >= 1 and column <= #rows[1] then
    editor.column, editor.row = column, row
  elseif not editor.stroke then
    ---@type any[]
    local boxes = layout.widgets(spec, editor)
    local from = boxes[editor.widget] or layout.cell(grid, editor.column, editor.row)
    table.insert(boxes, grid)
    local to = menu.next_box(boxes, from, dx, dx == 0 and dy or 0)
    if to == grid then return go_to_cell(editor, grid, from.x + from.width / 2, from.y + from.height / 2) end
    editor.widget = to and to.index or editor.widget
  end
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param held string
local function confirm(spec, editor, held)
  if not editor.widget then return edits.begin_stroke(spec, editor, held, editor.tool == "erase") end
  local widget = layout.widgets(spec, editor)[editor.widget]
  if not widget or widget.is_off then return end
  sound.play(sounds.blip)
  widget.press()
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param held string
local function erase(spec, editor, held)
  if not editor.widget then edits.begin_stroke(spec, editor, held, true) end
end

---@type table<string, fun(spec: GridEditorSpec, editor: GridEditorState, press: MenuPress)>
local PRESSES = {
  ui_confirm = function(spec, editor, press) confirm(spec, editor, press.action) end,
  ui_erase = function(spec, editor, press) erase(spec, editor, press.action) end,
  ui_click = function(spec, editor, press)
    if point(spec, editor, press.x, press.y) then confirm(spec, editor, press.action) end
  end,
  ui_erase_click = function(spec, editor, press)
    if point(spec, editor, press.x, press.y) then erase(spec, editor, press.action) end
  end,
  ui_previous = function(spec, editor) layout.take_brush(editor, (editor.brush - 2) % #spec.brushes + 1) end,
  ui_next = function(spec, editor) layout.take_brush(editor, editor.brush % #spec.brushes + 1) end,
  ui_undo = function(_, editor) edits.undo(editor) end,
  ui_redo = function(_, editor) edits.redo(editor) end,
  ui_try = commands.try,
  ui_save = commands.save,
}

---@param spec GridEditorSpec
---@param editor GridEditorState
local function move_cursor(spec, editor)
  local x, y, has_moved = input.pointer()
  local dx, dy = menu.direction()
  if has_moved then point(spec, editor, x, y) end
  if dx ~= 0 or dy ~= 0 then
    editor.typing = nil
    step(spec, editor, dx, dy)
  end
  local stroke = editor.stroke
  if not stroke then return end
  if stroke.last[1] ~= editor.column or stroke.last[2] ~= editor.row then edits.drag(spec, editor) end
  if not input.held(stroke.action) then editor.stroke = nil end
end

---@param spec GridEditorSpec
---@param editor GridEditorState
function controls.edit(spec, editor)
  for _, press in ipairs(menu.presses()) do
    local act, ends_typing = PRESSES[press.action], editor.typing and press.action == "ui_confirm"
    if act then
      editor.typing, editor.stroke = nil, nil
      if not ends_typing then act(spec, editor, press) end
    end
    if editor.is_trying or state.grid_editor ~= editor then return end
  end
  move_cursor(spec, editor)
  if editor.typing then input.typing() end
end

---@param spec GridEditorSpec
---@param editor GridEditorState
function controls.try(spec, editor)
  for _, press in ipairs(menu.presses()) do
    local is_on_tag = press.action == "ui_click" and menu.box_at({ layout.TAG }, press.x, press.y)
    if press.action == "ui_try" or is_on_tag then return commands.come_back(spec, editor) end
  end
end

return controls
