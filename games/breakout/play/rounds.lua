-- The course of a run: levels, serves, lives and the end. Each wait between them is a timer.

local balls = require("play.balls")
local bonuses = require("play.bonuses")
local bricks = require("play.bricks")
local events = require("lib.events")
local field = require("play.field")
local hud = require("lib.hud")
local level_sets = require("play.level_sets")

local rounds = {}

---Stops play and clears away all that moves, until `event` comes.
---@param phase Phase
---@param seconds number
---@param event string
---@param e table?
local function wait_for(phase, seconds, event, e)
  timer.cancel(state.phase_timer)
  timer.cancel(state.descent_timer)
  state.phase, state.phase_timer = phase, timer.after(seconds, event, e)
  state.drops, state.shots, state.returns = {}, {}, 0
  balls.remove_all()
  bonuses.end_all()
  for _, paddle in ipairs(state.paddles) do
    paddle.size = 0
  end
end

events.prepare("level", function(e)
  local levels = level_sets.levels()
  local level = levels[math.max(1, math.min(e.number, #levels))]
  e.title, e.author = e.title or level.title or "", e.author or level.author or ""
  e.bricks = e.bricks or { table.unpack(level.bricks) }
  e.bonuses = e.bonuses or { table.unpack(level.bonuses or {}) }
end)

on("level", function(e)
  state.level = { number = e.number, count = #level_sets.levels(), title = e.title, author = e.author, idle = 0 }
  wait_for("ready", rules.serve.delay, "serve")
  bricks.remove_all()
  for row, letters in ipairs(e.bricks) do
    bricks.lay(row, letters, e.bonuses[row])
  end
end, events.OBEY)

on("serve", function()
  timer.cancel(state.phase_timer)
  state.phase = "playing"
  for _, paddle in ipairs(state.paddles) do
    local ball = emit("add_ball", { player = paddle.player }).ball
    if ball then balls.present(ball) end
  end
end, events.OBEY)

on("lose_life", function(e)
  if not e.cancel then state.lives = math.max(0, state.lives - 1) end
  if state.lives > 0 then
    wait_for("ready", rules.serve.delay, "serve")
  else
    wait_for("lost", rules.ending_seconds, "finish", { won = false })
  end
end, events.OBEY)

events.prepare("clear", function(e) e.points = e.points or e.skipped and 0 or rules.clear_points end)

events.obey("clear", function(e)
  emit("score", { points = e.points, reason = "level", x = state.field.width / 2, y = state.field.height * 0.75 })
  state.level.skipped = e.skipped
  if state.level.number < #level_sets.levels() then
    wait_for("cleared", rules.ending_seconds, "level", { number = state.level.number + 1 })
  else
    wait_for(e.skipped and "lost" or "won", rules.ending_seconds, "finish", { won = not e.skipped })
  end
end)

events.prepare("finish", function(e)
  local time = hud.clock(run.tick / run.ticks_per_second)
  e.stats = { { "Level", state.level.number }, { "Bricks", state.broken }, { "Time", time } }
end)

on("finish", function(e) run.finish { won = e.won, stats = e.stats } end, events.OBEY)

events.follow("break", function() state.level.idle = 0 end)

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
