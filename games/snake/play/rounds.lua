-- How a run begins and ends. It is one round, or one for each maze, or for each bout of a duel.

local ask = require("play.ask")
local ending = require("lib.ending")
local events = require("lib.events")
local items = require("play.items")
local level_files = require("play.level_files")
local results = require("play.results")
local snakes = require("play.snakes")
local waiting = require("play.waiting")

local rounds = {}

---Snakes start in rows of their own, from the left and the right in turn.
---@param player integer
---@return Segment
local function lane(player)
  local x = math.floor(math.min(rules.start_length + 1, state.width // 2))
  local y = math.max(1, math.floor((state.height + 1) * player / (#state.snakes + 1) + 0.5))
  y = math.min(y, state.height)
  if player % 2 == 1 then return { x = x, y = y, direction = "right" } end
  return { x = state.width + 1 - x, y = y, direction = "left" }
end

---@return Segment?
local function chosen_start()
  local start = rules.start
  if not start then return nil end
  local x, y = math.min(start.x, state.width), math.min(start.y, state.height)
  return { x = math.floor(x), y = math.floor(y), direction = start.direction }
end

---@return Level? level nil on an open field
---@return integer number
local function next_level()
  if state.chosen_maze then return state.chosen_maze.level, state.chosen_maze.number end
  if not rules.levels then return nil, 0 end
  local count = #rules.levels
  local number = state.level and state.level.number % count + 1 or math.floor(math.min(rules.first_level, count))
  return rules.levels[number], number
end

---@return Segment? start where the first player begins
local function lay_out_field()
  local level, number = next_level()
  if not level then
    state.level = false
    items.lay_out {}
    return chosen_start()
  end
  state.level = {
    number = number,
    count = rules.levels and #rules.levels or 1,
    title = level.title,
    food = level.food,
    wrap = level.wrap or false,
    theme = level.theme or false,
  }
  state.width, state.height = #level.rows[1], #level.rows
  items.lay_out(level.rows)
  return level_files.start(level.rows)
end

local function prepare_round()
  state.round, state.playing, state.banner = state.round + 1, true, nil
  local start = lay_out_field()
  for player, snake in ipairs(state.snakes) do
    snake.alive, snake.body, snake.eaten = false, {}, 0
    snake.home = player == 1 and start or lane(player)
  end
  for _, snake in ipairs(state.snakes) do
    snakes.hatch(snake)
  end
end

local function launch_round()
  emit("round_start", { round = state.round })
  items.restock()
  snakes.update_speed()
  for _, snake in ipairs(state.snakes) do
    if snake.alive then snakes.schedule(snake, rules.ready_seconds) end
  end
  if run.players == 1 then waiting.begin() end
end

-- The mods' own `start` handlers run between these two: the field is ready for them, and they are
-- ready for the first event.
on("start", function()
  state.score, state.seconds, state.round, state.speed = 0, 0, 0, 1
  state.width, state.height = math.floor(rules.width), math.floor(rules.height)
  state.items, state.snakes = {}, {}
  for player = 1, math.floor(run.players + rules.rival_count) do
    state.snakes[player] = snakes.new(player)
  end
  state.rounds_to_win = #state.snakes > 1 and rules.rounds_to_win
  waiting.start_clock()
  prepare_round()
end, -math.huge)
on("start", launch_round, math.huge)

---@return Snake? leader nil for a tie
local function top_scorer()
  local leader, best = nil, -1
  for _, snake in ipairs(state.snakes) do
    if snake.score == best then leader = nil end
    if snake.score > best then
      leader, best = snake, snake.score
    end
  end
  return leader
end

local function move_on()
  if run.finished then return end
  if state.outcome then
    emit("finish", { delay = 0 })
  else
    prepare_round()
    launch_round()
  end
end

on("pause_over", move_on)

---Stops the snakes, and leaves it to the caller to say what comes next.
---@param banner string?
function rounds.halt(banner)
  if state.awaits_key then waiting.start_clock() end
  state.playing, state.banner = false, banner
  for _, snake in ipairs(state.snakes) do
    timer.cancel(snake.timer)
  end
  timer.cancel(state.pause)
end

---Plays one maze afresh, in place of the next of `rules.levels`. Clearing it does not end the run.
---@param level Level
---@param number integer
function rounds.play_maze(level, number)
  rounds.halt()
  state.chosen_maze, state.score, state.seconds = { level = level, number = number }, 0, 0
  for _, snake in ipairs(state.snakes) do
    snake.score, snake.lives = 0, not snake.rival and rules.lives or nil
  end
  waiting.start_clock()
  prepare_round()
  launch_round()
end

---@param banner string
local function stop_play(banner)
  rounds.halt(banner)
  if state.outcome and rules.ending_seconds == 0 then return move_on() end
  state.pause = timer.after(rules.ending_seconds, "pause_over")
end

-- The result is kept in the tick that decides it, once the mods have had that tick too.
on("tick", function()
  local pause = state.outcome and not run.finished and timer.left(state.pause)
  if pause then emit("finish", { delay = pause }) end
end, math.huge)

---A mod may finish in mid-play, and nothing must move while the results wait.
---@param e Outcome
local function stop(e)
  state.finished_at = run.tick
  if state.outcome or (e.delay or 0) == 0 then return end
  state.outcome = { won = e.won, winner = e.winner }
  stop_play(e.won and "Well done" or "Game over")
end

---@param snake Snake
---@return string
local function victory(snake) return (run.players == 1 and not snake.rival) and "You win!" or snake.name .. " wins!" end

---@param winner integer?
local function decide(winner)
  emit("game_over", { winner = winner, banner = state.snakes[winner] and victory(state.snakes[winner]) })
end

ending.define { decide = decide, describe = results.describe, stop = stop }

-- The score is kept as it stands when that tick ends.
on("score", function(e)
  if state.finished_at and run.tick > state.finished_at then e.cancel = true end
end, events.OBEY - 1)

events.command("game_over", function(e)
  ask.check("game_over", e, { "winner" })
  if state.outcome then return end
  local winner = state.snakes[e.winner]
  local won = winner ~= nil and not winner.rival
  state.outcome = { won = won, winner = won and run.players > 1 and e.winner or nil }
  stop_play(e.banner or "Game over")
end)

---@param winner Snake
---@return boolean
local function has_won_the_run(winner)
  if state.rounds_to_win then return winner.wins >= state.rounds_to_win end
  return state.level and not state.chosen_maze and state.level.number >= state.level.count
end

events.command("round_end", function(e)
  ask.check("round_end", e, { "winner" })
  if not state.playing then return end
  local winner = state.snakes[e.winner]
  if not winner then return stop_play("A draw") end
  winner.wins = winner.wins + 1
  ask.about("round_won", winner, { round = state.round })
  if has_won_the_run(winner) then emit("game_over", { winner = winner.player, banner = victory(winner) }) end
  if state.playing then stop_play(state.rounds_to_win and winner.name .. " scores" or "Cleared!") end
end)

---Ends the run in favour of whoever has most points.
---@param banner string what a snake on its own is told
local function end_on_points(banner)
  local leader = top_scorer()
  if #state.snakes > 1 then banner = leader and victory(leader) or "A draw" end
  emit("game_over", { winner = leader and leader.player, banner = banner })
end

on("second", function()
  if not state.playing then return end
  state.seconds = state.seconds + 1
  if rules.time_limit and state.seconds >= rules.time_limit then end_on_points("Time's up!") end
end)

local function judge_duel()
  local living = {}
  for _, snake in ipairs(state.snakes) do
    if snake.alive then table.insert(living, snake.player) end
  end
  if #living < 2 then emit("round_end", { winner = living[1] }) end
end

local function judge_players()
  local is_anyone_left = false
  for player = 1, run.players do
    local snake = state.snakes[player]
    if state.level and snake.eaten >= state.level.food then return emit("round_end", { winner = player }) end
    is_anyone_left = is_anyone_left or snake.alive or timer.left(snake.timer) ~= nil
  end
  if not is_anyone_left then emit("game_over") end
end

-- Judged after every step of the tick, so that two snakes can lose together.
on("tick", function()
  if run.players == 1 then state.snakes[1].score = state.score end
  local judge = state.rounds_to_win and judge_duel or judge_players
  if state.playing then judge() end
end)

on("step", function()
  if not state.playing then return end
  -- A snake that passes through itself may never cover every cell, so its length counts too.
  local is_full = #state.snakes[1].body >= state.width * state.height or items.has_run_out()
  if not is_full then return end
  if state.level and not state.rounds_to_win then
    emit("round_end", { winner = 1 })
  else
    end_on_points("Field filled!")
  end
end, events.OBEY)

return rounds
