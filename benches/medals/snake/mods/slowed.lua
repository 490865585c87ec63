mod { about = "Gives the demo's bot the timing of a person, for scripts/medals." }
option("pace", { choices = { "bronze", "silver", "gold" } })

-- A turn comes a step late with the chance e ^ (-step / this many seconds), so speed brings mistakes.
local SLOPPINESS = ({ bronze = 0.055, silver = 0.03, gold = 0.018 })[options.pace]

on("demo", function(e)
  local tap = e.tap
  e.tap = function(action, player)
    local step = (timer.left(state.snakes[player].timer) or 1) + 1 / run.ticks_per_second
    if math.random() >= math.exp(-step / SLOPPINESS) then tap(action, player) end
  end
end, -1)

require("lib.measured")
