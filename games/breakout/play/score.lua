-- The score, and the record that lasts from run to run.

local events = require("play.events")

---@param key string
local function count_for_life(key)
  local count = save.get(key, 0)
  save.set(key, (type(count) == "number" and count or 0) + 1)
end

events.obey("score", function(e) state.score = state.score + e.points end)

events.follow("break", function()
  state.broken = state.broken + 1
  count_for_life("bricks_broken")
end)

events.follow("clear", function(e)
  if not e.skipped then count_for_life("levels_cleared") end
end)
