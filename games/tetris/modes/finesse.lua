local finesse = require("play.finesse")
local guide = require("training.guide")
local motion = require("play.motion")
local undo = require("training.undo")

option("show_keys", {
  title = "Show the keys",
  default = true,
  about = "With this off, they are shown only after a miss.",
})
mode {
  title = "Finesse",
  group = "Training",
  order = 40,
  about = "Put 50 pieces on their marks in the fewest presses. Waste one, and the piece comes back.",
  ranked_by = "time",
  medals = { bronze = 75, silver = 40, gold = 22 },
  options = { start_level = 1 },
}

require("training.setting")
require("looks.blueprint")("#1b54a8")

rules.finesse = { pieces = 50 }
rules.controls.hold, rules.countdown = false, 1.5
rules.goal =
  { label = "Pieces left", timed = true, left = function(well) return rules.finesse.pieces - well.pieces end }
rules.figures_to_draw = { large = { "Pieces left", "In a row", "Misses" }, small = { "Time" } }

on("start", function() state.finesse = { misses = 0, streak = 0 } end)

-- The bot chooses the mark, so the stack is one that you might really build.
local function set_mark()
  local well = state.wells[1]
  well.advised_place = nil
  well.advised_place = emit("advise").place
  state.finesse.presses = well.advised_place and finesse.presses(well, well.advised_place)
end

on("entered", set_mark)
on("garbage", set_mark, 200)
on("clear", set_mark, 200)

on("lock", function(e)
  local well, drill = state.wells[1], state.finesse
  if not (well.piece and well.advised_place) then return end
  local is_on_mark = motion.footprint(well.piece) == motion.footprint(well.advised_place)
  drill.has_missed = not is_on_mark or finesse.faults(well) > 0
  drill.streak = drill.has_missed and 0 or drill.streak + 1
  if not drill.has_missed then return run.progress(well.pieces + 1) end
  local detail = is_on_mark and ("%d presses, not %d"):format(well.piece.presses, #drill.presses) or "Off the mark"
  e.cancel, drill.misses = true, drill.misses + 1
  undo.give_back(well)
  emit("announce", { text = "Again", detail = detail })
end)

on("status", function(e)
  table.insert(e.rows, { label = "In a row", figure = state.finesse.streak })
  table.insert(e.rows, { label = "Misses", figure = state.finesse.misses })
end)

on("finish", function(e) table.insert(e.stats, 1, { "Misses", state.finesse.misses }) end)

local draw_ghost, draw_hud = rules.draw.ghost, rules.draw.hud
function rules.draw.ghost(well)
  if well.piece and well.advised_place then guide.outline(well, well.advised_place, true) end
  draw_ghost(well)
end

function rules.draw.hud(well)
  draw_hud(well)
  local drill = state.finesse
  if well.piece and (options.show_keys or drill.has_missed) then guide.presses(well, drill.presses) end
end

local expect = require("lib.expect")
expect.rules { finesse = { pieces = expect.whole(1, 1000000) } }
