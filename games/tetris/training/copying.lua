-- A key that copies the board as a fumen, with the hold and the pieces that can be seen.

local fumen = require("training.fumen")
local parts = require("play.parts")

local LETTERS = "[IOTSZJL]"

action("copy_board", { "K", title = "Copy as fumen" })

---@param well Well
---@return string[]
local function rows_of(well)
  local letters, rows = {}, {}
  for _, name in ipairs(parts.names) do
    letters[parts.kinds[name].colour] = name:match("^" .. LETTERS .. "$")
  end
  for y = well:stack_height(), 1, -1 do
    local row = ""
    for x = 1, well.board.width do
      local tag = well.board:get(x, y)
      row = row .. (tag and (letters[state.colours[tag]] or "#") or ".")
    end
    table.insert(rows, row)
  end
  return rows
end

---A fumen names its pieces in a comment such as `#Q=[T](I)OSZ`: the held one, the falling one, and the next.
---@param well Well
---@return string
local function quiz_of(well)
  local seen = table.concat(well.queue, "", 1, math.min(#well.queue, math.floor(options.previews)))
  local quiz = well.piece and ("#Q=[%s](%s)%s"):format(well.held or "", well.piece.name, seen) or ""
  return quiz:match(("^#Q=%%[%s?%%]%%(%s%%)%s*$"):format(LETTERS, LETTERS, LETTERS)) or ""
end

on("press", function(e)
  local well = state.wells[e.player]
  if e.action ~= "copy_board" or not well or state.picker or state.grid_editor and not state.grid_editor.is_trying then
    return
  end
  if well.board.width == fumen.WIDTH and well:stack_height() <= fumen.HEIGHT then
    input.copy(fumen.encode(rows_of(well), quiz_of(well)))
  else
    emit("announce", { player = e.player, text = "Too large", detail = "A fumen is 10 by 23." })
  end
end)

on("status", function(e) table.insert(e.keys, { "Copy", "copy_board" }) end)
