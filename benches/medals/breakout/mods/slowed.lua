mod { about = "Gives the demo's bot the aim of a person, for scripts/medals." }
option("pace", { choices = { "bronze", "silver", "gold" } })

local balls = require("play.balls")

-- The paddle is off by about as far as the ball flies in this many ticks, drawn anew each second.
local ERROR = ({ bronze = 3.5, silver = 2.5, gold = 1.7 })[options.pace]

local function bell_curve() return math.sqrt(-2 * math.log(1 - math.random())) * math.cos(2 * math.pi * math.random()) end

on("demo", function(e)
  if run.tick % run.ticks_per_second == 0 then e.memory.error = bell_curve() * ERROR end
  local point = e.point
  e.point = function(x, y, player) point(x + (e.memory.error or 0) * balls.speed() * state.field.scale, y, player) end
end, -1)

require("lib.measured")
