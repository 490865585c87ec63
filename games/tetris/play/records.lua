-- The player's lifetime record, which outlasts the run.

local records = require("lib.records")

on("locked", function(e)
  if e.lines == 0 or state.wells[e.player].is_bot then return end
  records.add("lines", e.lines)
  if e.lines >= 4 then records.add("tetrises") end
  if e.spin then records.add("spins") end
  if e.combo > 0 then records.best("best_combo", e.combo) end
end)
