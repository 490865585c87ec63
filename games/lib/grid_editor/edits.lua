-- What can be done to a set of levels. A level is never changed: an edit puts a new one into a new
-- list. So undoing is going back to an old list, and old lists share all that they have in common.

local cells = require("lib.grid_editor.cells")
local sounds = require("lib.sounds")

local edits = {}

local MOST_UNDOS = 200

---@generic T
---@param value T
---@return T
local function copy(value)
  if type(value) ~= "table" then return value end
  local twin = {}
  for key, item in pairs(value) do
    twin[key] = copy(item)
  end
  return twin
end
edits.copy = copy

---A copy of a level in which every layer is there, and all its rows have one length.
---@param spec GridEditorSpec
---@param level GridLevel
---@param width integer?
---@param height integer?
---@return GridLevel
function edits.fitted(spec, level, width, height)
  local twin, widest = copy(level), 1
  for _, row in ipairs(level.rows) do
    widest = math.max(widest, #row)
  end
  for _, layer in ipairs(spec.layers) do
    twin[layer] = twin[layer] or {}
    cells.resize(twin[layer], width or widest, height or math.max(1, #level.rows), spec.empty)
  end
  return twin
end

---Shows one of the levels, with the cursor inside it.
---@param editor GridEditorState
---@param index integer
function edits.show(editor, index)
  editor.index = math.max(1, math.min(index, #editor.levels))
  local rows = editor.levels[editor.index].rows
  editor.column, editor.row = math.min(editor.column, #rows[1]), math.min(editor.row, #rows)
end

---Begins a step that undo takes back, and gives a new list of the levels to change.
---@param editor GridEditorState
---@param gesture string? edits with the same name, one after another, are one step
---@return GridLevel[]
local function begin(editor, gesture)
  if not gesture or gesture ~= editor.gesture then
    table.insert(editor.undos, { levels = editor.levels, index = editor.index })
    if #editor.undos > MOST_UNDOS then table.remove(editor.undos, 1) end
  end
  editor.levels = table.move(editor.levels, 1, #editor.levels, 1, {})
  editor.redos, editor.gesture, editor.message = {}, gesture, nil
  return editor.levels
end

---Puts a level in place of the one that is shown.
---@param editor GridEditorState
---@param level GridLevel
---@param gesture string?
function edits.put(editor, level, gesture)
  begin(editor, gesture)[editor.index] = level
  edits.show(editor, editor.index)
end

---@param editor GridEditorState
---@param level GridLevel
function edits.add(editor, level)
  table.insert(begin(editor), editor.index + 1, level)
  edits.show(editor, editor.index + 1)
end

---@param editor GridEditorState
function edits.remove(editor)
  table.remove(begin(editor), editor.index)
  edits.show(editor, editor.index)
end

---@param editor GridEditorState
---@param from GridEditorStep[]
---@param to GridEditorStep[]
local function step_through(editor, from, to)
  local step = table.remove(from)
  if not step then return end
  table.insert(to, { levels = editor.levels, index = editor.index })
  editor.levels, editor.gesture, editor.stroke, editor.message = step.levels, nil, nil, nil
  edits.show(editor, step.index)
end

---@param editor GridEditorState
function edits.undo(editor) step_through(editor, editor.undos, editor.redos) end

---@param editor GridEditorState
function edits.redo(editor) step_through(editor, editor.redos, editor.undos) end

---@param spec GridEditorSpec
---@param editor GridEditorState
function edits.clear(spec, editor)
  local level = editor.levels[editor.index]
  local blank = copy(level)
  for _, layer in ipairs(spec.layers) do
    blank[layer] = {}
  end
  edits.put(editor, edits.fitted(spec, blank, #level.rows[1], #level.rows))
end

---@param spec GridEditorSpec
---@param level GridLevel
---@param brush Brush
---@param spots Spot[]
local function paint(spec, level, brush, spots)
  local rows = level[brush.layer or "rows"]
  for _, other in ipairs(spec.brushes) do
    local is_rival = brush.single and (other == brush or brush.single ~= true and other.single == brush.single)
    if is_rival then cells.replace(level[other.layer or "rows"], other.id, spec.empty) end
  end
  for _, spot in ipairs(spots) do
    cells.set(rows, spot[1], spot[2], brush.id)
  end
end

---With a brush of an upper layer in hand, only that layer is erased.
---@param spec GridEditorSpec
---@param level GridLevel
---@param brush Brush
---@param spots Spot[]
local function erase(spec, level, brush, spots)
  for _, layer in ipairs(brush.layer and { brush.layer } or spec.layers) do
    paint(spec, level, { id = spec.empty, name = "", layer = layer }, spots)
  end
end

---The cells that the stroke covers now that it has reached `here`, and the level to paint them on.
---@param editor GridEditorState
---@param brush Brush
---@param here Spot
---@return Spot[], GridLevel
local function reach(editor, brush, here)
  local stroke = editor.stroke --[[@as GridEditorStroke]]
  local spots, level = cells.line(stroke.last, here), editor.levels[editor.index]
  if brush.single and not stroke.is_erasing then return { here }, stroke.level end
  if editor.tool == "box" then
    spots, level = cells.box(stroke.first, here), stroke.level
  elseif editor.tool == "fill" then
    spots = cells.area(level[brush.layer or "rows"], here)
  end
  for index = 1, editor.is_mirrored and #spots or 0 do
    table.insert(spots, { #level.rows[1] + 1 - spots[index][1], spots[index][2] })
  end
  return spots, level
end

---Carries the stroke on to the cursor.
---@param spec GridEditorSpec
---@param editor GridEditorState
function edits.drag(spec, editor)
  local stroke = editor.stroke --[[@as GridEditorStroke]]
  local brush, here = spec.brushes[editor.brush], { editor.column, editor.row }
  local spots, base = reach(editor, brush, here)
  local level, shown, apply = copy(base), editor.levels[editor.index], stroke.is_erasing and erase or paint
  apply(spec, level, brush, spots)
  stroke.last = here
  for _, layer in ipairs(spec.layers) do
    if table.concat(level[layer]) ~= table.concat(shown[layer]) then
      sound.play(sounds.blip)
      return edits.put(editor, level, "stroke")
    end
  end
end

---Begins a stroke at the cursor. It lasts for as long as the action is held.
---@param spec GridEditorSpec
---@param editor GridEditorState
---@param held string
---@param is_erasing boolean
function edits.begin_stroke(spec, editor, held, is_erasing)
  local here, level = { editor.column, editor.row }, editor.levels[editor.index]
  editor.stroke = { action = held, is_erasing = is_erasing, first = here, last = here, level = level }
  editor.gesture = nil
  edits.drag(spec, editor)
  if editor.tool == "fill" then editor.stroke = nil end
end

return edits
