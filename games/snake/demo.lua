-- The bot plays for every player, by pressing the same keys that they would.

local bot = require("bot")

local READING_TICKS = 90 -- how long it looks at the picker, the editor or its stars

on("demo", function(e)
  if rules.adventure and run.tick % READING_TICKS == READING_TICKS - 1 then
    if state.picker or state.maze_result then e.tap("ui_confirm") end
    if state.grid_editor and not state.playing then e.tap("ui_try") end
  end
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
