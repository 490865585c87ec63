-- The bot within a run: it plays any well that has no player, and advises mods that ask.

local commands = require("play.commands")
local events = require("lib.events")
local driver = require("bot.driver")
local motion = require("play.motion")
local search = require("bot.search")

local ADVISER = { think = 0, tap = 0, lookahead = 1, breadth = 4, holds = false, greedy = false }

commands.each_tick(function(well)
  well.is_bot = well.player > run.players -- an option can seat a player in mid-run
  if not well.is_bot then return end
  for _, move in ipairs(driver.moves(well, well.memory.bot, rules.bots[rules.opponent])) do
    if motion.action_for(move) then emit("move", { player = well.player, move = move }) end
  end
end)

events.player_command("advise", function(well, e)
  if well.piece and well.advised_place and well.advised_place.name == well.piece.name then
    e.place = motion.at(well.piece, well.advised_place.turn, well.advised_place.x, well.advised_place.y)
    return
  end
  local choice = search.choose(well, well.has_set_queue and rules.bots.demo or ADVISER, { hold = true })
  e.place = choice and motion.at(well.piece, choice.goal.turn, choice.goal.x, choice.goal.y)
end)
