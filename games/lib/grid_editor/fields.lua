-- The values beside the grid: the file's name, and whatever a level has besides its cells.

local edits = require("lib.grid_editor.edits")

local fields = {}

local LONGEST_TEXT = 30

---@class GridField
---@field label string
---@field key string? where the level keeps it
---@field resize ("width"|"height")? in place of a key: it is the grid's own size
---@field min integer? with `max`, it is a whole number
---@field max integer?
---@field choices (string|number|boolean)[]? it is one of these; with neither, it is a text
---@field length integer? the most characters in a text: 30 unless given
---@field filter (fun(typed: string): string)? what is kept of the characters that are typed

---@type GridField
fields.FILE = { label = "File", filter = function(typed) return (typed:gsub("[^%w_%- \128-\255]", "")) end }

---@param field GridField
---@return boolean
function fields.is_text(field) return not (field.choices or field.max) end

---@param editor GridEditorState
---@param field GridField
---@return any
function fields.get(editor, field)
  local level = editor.levels[editor.index]
  if field == fields.FILE then return editor.name end
  if field.resize then return field.resize == "width" and #level.rows[1] or #level.rows end
  if level[field.key] ~= nil then return level[field.key] end
  if field.choices then return field.choices[1] end
  return field.max and (field.min or 0) or ""
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param field GridField
---@param value any
local function set(spec, editor, field, value)
  if value == fields.get(editor, field) then return end
  if field == fields.FILE then
    editor.name = value
    return
  end
  local width, height = field.resize == "width" and value or nil, field.resize == "height" and value or nil
  local level = edits.fitted(spec, editor.levels[editor.index], width, height)
  if field.key then level[field.key] = value end
  edits.put(editor, level, editor.index .. field.label)
end

---Moves a number or a choice up or down by one.
---@param spec GridEditorSpec
---@param editor GridEditorState
---@param field GridField
---@param step integer
function fields.step(spec, editor, field, step)
  local value, choices, place = fields.get(editor, field), field.choices, 1
  if not choices then return set(spec, editor, field, math.max(field.min or 0, math.min(value + step, field.max))) end
  for index, choice in ipairs(choices) do
    if choice == value then place = index end
  end
  set(spec, editor, field, choices[(place + step - 1) % #choices + 1])
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param field GridField
---@param e TextEvent
function fields.type(spec, editor, field, e)
  local typed, most = e.text:gsub("%c", " "), field.length or LONGEST_TEXT
  local text = fields.get(editor, field) .. (field.filter and field.filter(typed) or typed)
  local length = utf8.len(text) or 0
  local kept = e.erase and math.max(0, length - 1) or math.min(length, most)
  set(spec, editor, field, kept == 0 and "" or text:sub(1, utf8.offset(text, kept + 1) - 1))
end

return fields
