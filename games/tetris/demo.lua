-- The bot plays for each player, by pressing their keys.

local driver = require("bot.driver")
local motion = require("play.motion")

on("demo", function(e)
  for player = 1, run.players do
    e.memory[player] = e.memory[player] or { has_keys = true }
    local well, plan = state.wells[player], e.memory[player]
    local moves = driver.moves(well, plan, rules.bots.demo)
    local held_move = driver.held_move(well, plan)
    local sliding = held_move and motion.action_for(held_move)
    if plan.sliding and plan.sliding ~= sliding then e.hold(plan.sliding, false, player) end
    if sliding then e.hold(sliding, true, player) end
    plan.sliding = sliding

    -- A soft drop with a delay does nothing when it is tapped, so its key is held.
    local held = rules.soft_drop.delay and motion.action_for("soft_drop")
    if held then e.hold(held, moves[1] == "soft_drop", player) end
    for _, move in ipairs(moves) do
      local action = motion.action_for(move)
      if action and action ~= held then e.tap(action, player) end
    end
  end
end)
