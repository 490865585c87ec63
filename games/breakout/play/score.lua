-- The score, and the record that lasts from run to run.

local events = require("lib.events")
local records = require("lib.records")

events.command("score", function(e) state.score = state.score + e.points end)

events.follow("break", function(e)
  state.broken = state.broken + 1
  local paddle = state.paddles[e.player]
  if paddle then paddle.bricks_broken = (paddle.bricks_broken or 0) + 1 end
  records.add("bricks_broken")
end)

events.follow("clear", function(e)
  if not e.skipped then records.add("levels_cleared") end
end)
