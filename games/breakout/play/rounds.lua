-- The course of a run: levels, serves, lives and the end. Each wait between them is a timer.

local balls = require("play.balls")
local bonuses = require("play.bonuses")
local bricks = require("play.bricks")
local ending = require("lib.ending")
local events = require("lib.events")
local field = require("play.field")
local hud = require("lib.hud")
local level_sets = require("play.level_sets")

local rounds = {}

---Stops play and clears away all that moves, until `event` comes.
---@param phase Phase
---@param seconds number?
---@param event string? with none, it waits for ever
---@param e table?
local function wait_for(phase, seconds, event, e)
  timer.cancel(state.phase_timer)
  timer.cancel(state.descent_timer)
  state.phase = phase
  if seconds and event then state.phase_timer = timer.after(seconds, event, e) end
  state.drops, state.shots, state.returns = {}, {}, 0
  balls.remove_all()
  bonuses.end_all()
  for _, paddle in ipairs(state.paddles) do
    paddle.size = 0
  end
end

---Stops play until the next `level`, for a mode that shows something between its levels.
---@param phase "result"|"menu" the field is still drawn in the first
function rounds.rest(phase) wait_for(phase) end

---@param phase "won"|"lost"
local function end_run(phase)
  wait_for(phase, rules.ending_seconds, "ending_over")
  state.is_finish_due = true
end

---Whether the tick in which the result was kept is past, so that only the banner is left.
---@return boolean
local function is_over() return state.finished_at ~= nil and run.tick > state.finished_at end

events.prepare("level", function(e)
  local levels = level_sets.levels()
  local level = levels[math.max(1, math.min(e.number, #levels))]
  e.title, e.author = e.title or level.title or "", e.author or level.author or ""
  e.bricks = e.bricks or { table.unpack(level.bricks) }
  e.bonuses = e.bonuses or { table.unpack(level.bonuses or {}) }
end)

on("level", function(e)
  if is_over() then return end
  state.level = { number = e.number, count = #level_sets.levels(), title = e.title, author = e.author, idle = 0 }
  wait_for("ready", rules.serve.delay, "serve")
  bricks.remove_all()
  state.field.things = {}
  for row, letters in ipairs(e.bricks) do
    bricks.lay(row, letters, e.bonuses[row])
  end
  events.offer("level_started", { number = e.number, title = e.title })
end, events.OBEY)

on("serve", function()
  if is_over() then return end
  timer.cancel(state.phase_timer)
  state.phase = "playing"
  for _, paddle in ipairs(state.paddles) do
    local ball = emit("add_ball", { player = paddle.player }).ball
    if ball then balls.present(ball) end
  end
end, events.OBEY)

on("lose_life", function(e)
  if is_over() then return end
  if not e.cancel then state.lives = math.max(0, state.lives - 1) end
  if state.lives > 0 then
    wait_for("ready", rules.serve.delay, "serve")
  else
    end_run("lost")
  end
end, events.OBEY)

events.prepare("clear", function(e) e.points = e.points or e.skipped and 0 or rules.clear_points end)

events.command("clear", function(e)
  emit("score", { points = e.points, reason = "level", x = state.field.width / 2, y = state.field.height * 0.75 })
  state.level.skipped = e.skipped
  if state.level.number < #level_sets.levels() then
    wait_for("cleared", rules.ending_seconds, "level", { number = state.level.number + 1 })
  else
    end_run(e.skipped and "lost" or "won")
  end
end)

-- The result is kept in the tick that decides it, unless a mod has served again by the end of that tick.
on("tick", function()
  if not state.is_finish_due then return end
  state.is_finish_due = nil
  if run.finished or state.phase ~= "won" and state.phase ~= "lost" then return end
  emit("finish", { won = state.phase == "won", winner = state.level.winner, delay = rules.ending_seconds })
end, math.huge)

---Where there are several players, each has the score that they share, and their own count of bricks.
---@return { points: number, stats: table }[]?
local function players_results()
  if run.players == 1 then return nil end
  local results = {}
  for player = 1, run.players do
    results[player] = { points = state.score, stats = { { "Bricks", state.paddles[player].bricks_broken or 0 } } }
  end
  return results
end

---@param winner integer?
local function decide(winner)
  if run.finished then return end
  state.level.winner = run.players > 1 and winner or nil
  end_run(winner and "won" or "lost")
end

---@param e Outcome
local function describe(e)
  local time = hud.clock(run.tick / run.ticks_per_second)
  e.stats = { { "Level", state.level.number }, { "Bricks", state.broken }, { "Time", time } }
  e.players = players_results()
end

---A mod may finish in mid-play, and nothing must move while the results wait.
---@param e Outcome
local function stop(e)
  state.finished_at = run.tick
  if (e.delay or 0) > 0 then wait_for(e.won and "won" or "lost", e.delay, "ending_over") end
end

ending.define { decide = decide, describe = describe, stop = stop }

-- A blast that is under way, or a mod's timer, must not add to a result that has been kept.
for _, event in ipairs { "score", "break", "collect", "clear", "hit_thing" } do
  on(event, function(e)
    if is_over() then e.cancel = true end
  end, events.OBEY - 1)
end

events.follow("break", function() state.level.idle = 0 end)
events.follow("hit_thing", function(e)
  if e.thing and e.thing.hits then state.level.idle = 0 end
end)

---Some levels wall in a brick that only a missed bonus could have reached.
---@return boolean
function rounds.may_skip()
  return state.phase == "playing" and rules.skip_after and state.level.idle >= rules.skip_after * run.ticks_per_second
end

on("press", function(e)
  if e.action == "skip" and rounds.may_skip() then emit("clear", { skipped = true }) end
end)

function rounds.update()
  state.level.idle = state.level.idle + 1
  if state.phase == "playing" and field.is_cleared() then emit("clear") end
  if state.phase == "playing" and #state.balls == 0 then emit("lose_life") end
end

return rounds
