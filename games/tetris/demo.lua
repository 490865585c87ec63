-- The bot plays for each player, by pressing their keys.

local driver = require("bot.driver")
local motion = require("play.motion")

on("demo", function(e)
  for player = 1, run.players do
    e.memory[player] = e.memory[player] or {}
    for _, move in ipairs(driver.moves(state.wells[player], e.memory[player], rules.bots.demo)) do
      local action = motion.action_for(move)
      if action then e.tap(action, player) end
    end
  end
end)
