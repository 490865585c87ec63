-- The bot plays for each player, by pressing their keys.

local driver = require("bot.driver")
local motion = require("play.motion")

on("demo", function(e)
  for player = 1, run.players do
    e.memory[player] = e.memory[player] or {}
    local moves = driver.moves(state.wells[player], e.memory[player], rules.bots.demo)
    -- A soft drop with a delay does nothing when it is tapped, so its key is held.
    local held = rules.soft_drop.delay and motion.action_for("soft_drop")
    if held then e.hold(held, moves[1] == "soft_drop", player) end
    for _, move in ipairs(moves) do
      local action = motion.action_for(move)
      if action and action ~= held then e.tap(action, player) end
    end
  end
end)
