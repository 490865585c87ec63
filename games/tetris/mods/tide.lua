mod { title = "Rising tide", about = "Every twenty seconds, a row of garbage rises." }

rules.tide = { seconds = 20, rows = 1 }

on("start", function() timer.every(rules.tide.seconds, "tide") end)

on("tide", function()
  for _, well in ipairs(state.wells) do
    emit("garbage", { player = well.player, lines = rules.tide.rows })
    emit("announce", { player = well.player, text = "High tide" })
  end
end)

local expect = require("lib.expect")
expect.rules { tide = { seconds = expect.number(0.1, 3600), rows = expect.whole(1, 20) } }
