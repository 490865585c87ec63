mod { title = "Shovel", about = "A key digs out the bottom row. Every ten lines earn another dig." }

action("shovel", { "V", "pad:x", player1 = "V", player2 = "M", title = "Shovel" })

rules.shovel = { at_start = 1, lines_each = 10 }

---@param well Well
local function digs_left(well)
  local earned = rules.shovel.at_start + well.lines // rules.shovel.lines_each
  return earned - (well.dug or 0)
end

on("press", function(e)
  local well = state.wells[e.player]
  if e.action ~= "shovel" or not well.piece or digs_left(well) <= 0 or well.board:is_empty() then return end
  well.dug = (well.dug or 0) + 1
  emit("clear", { player = e.player, rows = { 1 } })
end)

on("describe", function(e)
  table.insert(e.stats, { "Digs", digs_left(state.wells[e.player]) })
  table.insert(e.keys, { "Dig", "shovel" })
end)

local expect = require("lib.expect")
expect.rules { shovel = { at_start = expect.whole(0, 1000), lines_each = expect.whole(2, 1000) } }
