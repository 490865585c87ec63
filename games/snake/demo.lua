-- The bot plays for every player, by pressing the same keys that they would.

local bot = require("bot")

on("demo", function(e)
  for player = 1, run.players do
    local snake = state.snakes[player]
    -- Each step has a new timer, so this thinks once a step.
    if state.playing and snake.alive and e.memory[player] ~= snake.timer then
      e.memory[player] = snake.timer
      local direction = bot.choose(snake)
      if direction ~= snake.direction then e.tap(direction, player) end
    end
  end
end)
