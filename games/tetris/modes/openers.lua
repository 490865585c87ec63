local guide = require("training.guide")
local solution = require("training.solution")
local tries = require("training.tries")
local undo = require("training.undo")

local BAG = 7

local choices = { "all" }
for _, opener in ipairs(require("training.files").read("openers", "drills")) do
  table.insert(choices, opener.title)
end
option("opener", { title = "Opener", default = "all", choices = choices, about = "The one to drill, or each in turn." })
option("outlines", { title = "Outlines", default = true, about = "Turn them off to build from memory." })
mode {
  title = "Openers",
  group = "Training",
  order = 41,
  about = "Learn the first bags by heart. A piece in the wrong place comes back.",
  ranked_by = false,
  options = { start_level = 1, previews = 6 },
}

require("looks.blueprint")("#9c2f4a")

-- The pieces come in a new order each time, and the last may come early, so that it must be held.
require("training.drill")("openers", function(opener, dice)
  if options.opener ~= "all" and options.opener ~= opener.title then return false end
  tries.set_out(opener)
  opener.solution, opener.may_hold = solution.shuffled(state.wells[1], opener.solution or {}, dice), true
  for index, step in ipairs(opener.solution) do
    opener.queue[index] = step.name
  end
  local count = #opener.queue
  table.insert(opener.queue, dice:int(count - (count - 1) % BAG, count), table.remove(opener.queue))
  return true
end)

on("lock", function(e)
  local well, left = state.wells[1], state.try and tries.steps_left(state.try)
  if not (left and well.piece) or solution.find(left, well.piece) then return end
  e.cancel, state.try.slips = true, state.try.slips + 1
  undo.give_back(well)
  emit("announce", { text = "Not there" })
end)

-- The outlines show one bag at a time, as far as the next clear.
local draw_ghost = rules.draw.ghost
function rules.draw.ghost(well)
  local left = options.outlines and state.try and tries.steps_left(state.try) or {}
  for index = 1, math.min(#left, BAG - (left[1] and #state.try.plan - #left or 0) % BAG) do
    local step = left[index]
    if step.clears and index > 1 then break end
    guide.outline(well, step, well.piece and well.piece.name == step.name)
    if step.clears then break end
  end
  draw_ghost(well)
end
