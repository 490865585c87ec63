-- Trying, saving and leaving.

local edits = require("lib.grid_editor.edits")
local sounds = require("lib.sounds")

local commands = {}

local UNSAVED = "Your changes are not saved. Press Done again to leave them."

---@param editor GridEditorState
---@param problem string
local function complain(editor, problem)
  editor.message, editor.is_good_news = problem, false
  sound.play(sounds.hurt)
end

---Shows what the game finds wrong with a level, and says whether it finds anything.
---@param spec GridEditorSpec
---@param editor GridEditorState
---@param index integer
---@return boolean
local function refuses(spec, editor, index)
  local problem = spec.check and spec.check(editor.levels[index])
  if not problem then return false end
  edits.show(editor, index)
  complain(editor, problem)
  return true
end

---@param spec GridEditorSpec
---@param editor GridEditorState
function commands.try(spec, editor)
  if refuses(spec, editor, editor.index) then return end
  editor.is_trying, editor.stroke, editor.typing, editor.message = true, nil, nil, nil
  spec.try(edits.copy(editor.levels[editor.index]), editor.index)
end

---@param spec GridEditorSpec
---@param editor GridEditorState
---@param message string?
function commands.come_back(spec, editor, message)
  editor.is_trying, editor.shown_at, editor.message, editor.is_good_news = false, run.tick, message, true
  if spec.stop then spec.stop() end
end

---@param spec GridEditorSpec
---@param editor GridEditorState
function commands.save(spec, editor)
  for index = 1, #editor.levels do
    if refuses(spec, editor, index) then return end
  end
  local name = editor.name:match("^ *(.-) *$")
  if name == "" then return complain(editor, "Give the file a name.") end
  editor.offered = { file = spec.folder .. "/" .. name .. spec.ending, levels = editor.levels }
  assets.offer(editor.offered.file, spec.write(edits.copy(editor.levels)), { mode = spec.mode })
end

---The player has agreed, and the file is written.
---@param editor GridEditorState
---@param file string
function commands.note_saved(editor, file)
  if not editor.offered then return end
  editor.saved, editor.offered, editor.gesture = editor.offered.levels, nil, nil
  editor.message, editor.is_good_news = "Saved " .. file, true
  sound.play(sounds.coin)
end

---@param spec GridEditorSpec
---@param editor GridEditorState
function commands.leave(spec, editor)
  if editor.levels ~= editor.saved and editor.message ~= UNSAVED then return complain(editor, UNSAVED) end
  state.grid_editor = nil
  spec.done()
end

return commands
