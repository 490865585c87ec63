-- How a run ends. In any game, a mode or mod can write:
--
--   local ending = require("lib.ending")
--   ending.win()    -- or ending.win(2), for the second player
--   ending.lose()
--
-- Play stops as it does when the game itself decides, and the event `finish` follows.

local events = require("lib.events")

local ending = {}

---@class Ending
---@field decide fun(winner: integer?) stops play, with the player who won, if one did
---@field describe (fun(e: Outcome))? fills in the event `finish`
---@field stop (fun(e: Outcome))? runs once the result is kept

---@type Ending
local this_game = {
  decide = function(winner) run.finish { won = winner ~= nil, winner = run.players > 1 and winner or nil } end,
}

---@param player integer? the first, unless given
function ending.win(player) this_game.decide(player or 1) end

function ending.lose() this_game.decide(nil) end

---Says, once, how this game ends. From then on the event `finish` goes to `run.finish`.
---@param info Ending
function ending.define(info)
  this_game = info
  if info.describe then events.prepare("finish", info.describe) end
  ---@param e any
  local function finish(e)
    if run.finished then return end
    run.finish { won = e.won, winner = e.winner, time = e.time, stats = e.stats, players = e.players, delay = e.delay }
    if info.stop then info.stop(e) end
  end
  on("finish", finish, events.OBEY)
end

return ending
