-- Beetles and crabs. Each walks straight on until something is in its way, and then turns. It never
-- steps right up to a head, so a player always has a step in which to swerve.

local field = require("play.field")

local creatures = {}

local CLOCKWISE = { up = "right", right = "down", down = "left", left = "up" }

---Sets the timer for an item's next step, if it is of a kind that walks.
---@param item Item
function creatures.schedule(item)
  local seconds = field.kind_of(item).step_seconds
  if seconds then timer.after(seconds * rules.tempos[options.tempo], "creature_steps", { item = item }) end
end

---@param item Item
local function step(item)
  local heading = item.heading or "right"
  local to = field.ahead(item, heading)
  if field.is_free(to) and field.is_near_a_head(to, 1) then return end
  if emit("shift", { item = item, x = to.x, y = to.y }).moved then return end
  item.heading = field.kind_of(item).turns == "right" and CLOCKWISE[heading] or field.DIRECTIONS[heading].opposite
end

on("creature_steps", function(e)
  for _, item in ipairs(state.items) do
    if item == e.item then
      if state.playing then step(item) end
      return creatures.schedule(item)
    end
  end
end)

return creatures
