-- Points and levels. The scoring part says how many points; the `score` event hands them over.

local commands = require("play.commands")
local events = require("lib.events")
local amounts = require("play.amounts")
local parts = require("play.parts")

local score = {}

---@param well Well
function score.update_level(well)
  local level, before = rules.level(well), well.level
  if level == before then return end
  well.level = amounts.number("level", level)
  if level > before then emit("level_up", { player = well.player, level = well.level }) end
end

---@param well Well
---@param lock LockedEvent
function score.lock(well, lock)
  local points = parts.scoring.lock(lock, well, well.memory.scoring)
  lock.points = 0
  if points == 0 then return end
  local e = emit("score", { player = well.player, points = points, lock = lock })
  if not e.cancel then lock.points = math.floor(e.points) end
end

on("dropped", function(e)
  local points = parts.scoring.drop and parts.scoring.drop(e.rows, e.hard) or 0
  if points ~= 0 then emit("score", { player = e.player, points = points }) end
end)

events.player_command("score", function(well, e)
  local points = math.floor(e.points)
  well.score = well.score + points
  if well.player == 1 then state.score = state.score + points end
  score.update_level(well)
end)

commands.each_tick(function(well)
  -- A mod may have written `state.score`, which is the first player's.
  if well.player == 1 then well.score = state.score end
  score.update_level(well)
end)

return score
