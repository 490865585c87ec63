local from_fumen = require("training.pasting")
local guide = require("training.guide")
local undo = require("training.undo")

mode {
  title = "Practice",
  group = "Training",
  order = 44,
  about = "No gravity and no end. Take pieces back, and paste or copy a board as a fumen.",
  ranked_by = false,
  options = { start_level = 1 },
}
action("undo", { "U", "pad:righttrigger", title = "Undo" })
action("retry", { "R", "pad:back", title = "Retry" })

---@class State
---@field pasted Puzzle? in the mode practice

require("training.setting")
require("training.copying")
require("looks.blueprint")("#17657d")
rules.figures_to_draw = { large = { "Score", "Lines", "Faults" }, small = {} }
rules.bots.demo = rules.bots.expert

---Starts from the fumen that was last pasted, or else from an empty well.
local function start_over()
  local well, pasted = state.wells[1], state.pasted or { queue = {} }
  emit("arrange", { rows = pasted.rows, queue = pasted.queue })
  well.held, well.has_set_queue, well.memory.dealer = pasted.held, nil, {}
  undo.forget(well)
end

on("press", function(e)
  if e.action == "undo" then undo.last_piece(state.wells[1]) end
  if e.action == "retry" then start_over() end
end)

on("input.text", function(e)
  if not e.pasted then return end
  local puzzle, problem = from_fumen(e.text)
  if puzzle then
    state.pasted = puzzle
    start_over()
  else
    emit("announce", { text = "Not pasted", detail = problem })
  end
end)

on("lose", function(e)
  e.cancel = true
  state.pasted = nil
  emit("arrange", { rows = {} })
  emit("announce", { text = "Fresh start" })
end)

on("status", function(e)
  table.insert(e.keys, { "Undo", "undo" })
  table.insert(e.keys, { "Retry", "retry" })
end)

local draw_hud = rules.draw.hud
function rules.draw.hud(well)
  draw_hud(well)
  if well.pieces < 10 then guide.card(well, "Practice", { { "Ctrl+V plays on from a fumen.", "faint" } }) end
end
