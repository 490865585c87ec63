-- When a person is playing, the snakes and the clock wait for the first key. Nobody waits in a test,
-- a demo or an online match, nor in a mode whose `rules.ready_seconds` is 0.

local events = require("lib.events")
local snakes = require("play.snakes")

local waiting = {}

---Starts counting seconds from now.
function waiting.start_clock()
  timer.cancel(state.second_timer)
  state.awaits_key, state.second_timer = nil, timer.every(1, "second")
end

function waiting.begin()
  if not (state.is_live and state.playing and rules.ready_seconds > 0) then return end
  state.awaits_key = true
  timer.cancel(state.second_timer)
  for _, snake in ipairs(state.snakes) do
    if snake.alive then timer.cancel(snake.timer) end
  end
end

---Whoever plays alone sets off at once. In company, the others get their usual moment to be ready.
function waiting.finish()
  if not state.awaits_key then return end
  waiting.start_clock()
  local is_alone = run.players == 1
  -- That moment is part of a time limit, so skipping it must not win more time to play.
  if is_alone and rules.time_limit then state.seconds = state.seconds + math.floor(rules.ready_seconds) end
  for _, snake in ipairs(state.snakes) do
    if snake.alive then
      snake.born_at = run.tick
      snakes.schedule(snake, is_alone and 0 or rules.ready_seconds)
    end
  end
end

on("run.live", function()
  state.is_live = true
  waiting.begin()
end)

-- A new life waits too, unless that would hold up other snakes or a race against the clock.
events.follow("spawn", function(e)
  if #state.snakes == 1 and not rules.time_limit and e.snake.born_at == run.tick then waiting.begin() end
end)

return waiting
