mod {
  title = "Cascade",
  about = "After a clear, whatever hangs in the air falls, and may clear more lines.",
}

local events = require("lib.events")
local expect = require("lib.expect")

rules.cascade = {
  falls = "pieces", -- what stays together as it falls: "pieces", "lumps" or "cells"
  points = 200, -- for the second clear in a chain; the third gives twice that, and so on
}
expect.rules {
  cascade = { falls = expect.one_of { "pieces", "lumps", "cells" }, points = expect.whole(0, 100000) },
}

-- Each clear that this emits comes back here, with a `chain` that is one longer.
events.follow("clear", function(e)
  local well, chain = state.wells[e.player], e.chain or 1
  if #well:let_fall(rules.cascade.falls) == 0 then return end
  local rows = well.board:full_lines()
  if #rows == 0 then return end
  emit("score", { player = e.player, points = chain * rules.cascade.points })
  well.chain = chain + 1
  emit("clear", { player = e.player, rows = rows, chain = chain + 1 })
end)

on("judge", function(e)
  local well = state.wells[e.player]
  e.title, well.chain = well.chain and "Chain of " .. well.chain or e.title, nil
end)
