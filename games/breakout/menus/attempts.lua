-- One level at a time, for a best score and three stars. A mode that requires this has a field that fills
-- the screen, and creatures; and its run goes on when a level is won or lost.

local creatures = require("creatures.life")
local events = require("lib.events")
local expect = require("lib.expect")
local field = require("play.field")
local hud = require("lib.hud")
local rounds = require("play.rounds")

require("creatures")

local attempts = {}

action("leave", { "M", "pad:x", title = "Leave the level" })

rules.field = { columns = 14, height = 330, brick_width = 42, brick_height = 15, fills_screen = true }
rules.levels, rules.lives, rules.skip_after = { { bricks = {} } }, 3, false
rules.paddle.width, rules.paddle.narrowest, rules.paddle.widest, rules.paddle.speed = 84, 56, 154, 10
rules.ball.radius, rules.ball.speed, rules.ball.gain_a_level, rules.ball.top_speed = 5, 3.6, 0.03, 5.8
rules.drops.speed, rules.serve.delay = 1.8, 1.1
table.insert(rules.help, { "Leave", "leave" })

rules.attempts = {
  gift = "gun", -- it falls when nothing has broken for a while, so that the last brick is no chore
  gift_after = 7,
  points_a_life = 1000, -- for each that is left
  points_a_second = 50, -- for each under par
}

expect.rules {
  attempts = {
    gift = expect.that("the name of a bonus", function(name) return rules.bonuses[name] end),
    gift_after = expect.optional(expect.number(1, 3600)),
    points_a_life = expect.whole(0, 1000000),
    points_a_second = expect.whole(0, 1000000),
  },
}

for name, tune in pairs((require("tunes"))) do
  rules.sounds[name] = tune
end

---What has been saved of a group of levels, by each level's key. Anything else under that name is ignored.
---@param group string
---@return table<string, LevelBest>
function attempts.bests(group)
  local saved, bests = save.get(group), {}
  for key, best in pairs(type(saved) == "table" and saved or {}) do
    if type(best) == "table" and type(best.score) == "number" then bests[key] = best end
  end
  return bests
end

---One for clearing it, one for losing no life, and one for beating par.
---@param best LevelBest?
---@return integer
function attempts.stars(best) return best and 1 + (best.is_flawless and 1 or 0) + (best.is_swift and 1 or 0) or 0 end

---Stops play, so that a menu can have the screen.
---@param scenery string what stands behind that menu, and so its tune
function attempts.stop(scenery)
  rounds.rest("menu")
  state.attempt, state.effects = nil, nil
  state.field.scenery, state.field.tune = scenery, scenery
end

---@param challenge Challenge
function attempts.start(challenge)
  local level = challenge.level
  local best = challenge.group and attempts.bests(challenge.group)[challenge.key]
  state.attempt = { challenge = challenge, ticks = 0, is_flawless = true, best = best }
  state.score, state.lives, state.effects = 0, rules.lives, nil
  emit("level", {
    number = challenge.number,
    title = level.title,
    author = level.author,
    bricks = { table.unpack(level.bricks) },
    bonuses = { table.unpack(level.bonuses) },
  })
  state.attempt.has_boss, state.attempt.is_empty = creatures.boss() ~= nil, field.is_cleared()
  state.field.scenery, state.field.tune = challenge.scenery, state.attempt.has_boss and "boss" or challenge.scenery
end

---Stars add up over attempts, so each can be won in a different one.
---@param challenge Challenge
---@param now LevelBest
local function keep(challenge, now)
  local bests = attempts.bests(challenge.group)
  local old = bests[challenge.key] or now
  bests[challenge.key] = {
    score = math.max(old.score, now.score),
    is_flawless = old.is_flawless or now.is_flawless,
    is_swift = old.is_swift or now.is_swift,
  }
  save.set(challenge.group, bests)
end

---@param attempt Attempt
local function conclude(attempt)
  local challenge, seconds = attempt.challenge, attempt.ticks // run.ticks_per_second
  if state.phase == "won" then
    local rule, spare = assert(rules.attempts), math.max(0, challenge.par - seconds)
    emit("score", { points = state.lives * rule.points_a_life + spare * rule.points_a_second, reason = "level" })
    attempt.result = { score = state.score, is_flawless = attempt.is_flawless, is_swift = seconds <= challenge.par }
    if challenge.group then keep(challenge, attempt.result) end
  end
  attempt.ended_at = run.tick
  rounds.rest("result")
end

local function give_help()
  local wait, idle = rules.attempts.gift_after, state.level.idle
  if wait and idle > 0 and idle % math.floor(wait * run.ticks_per_second) == 0 then
    emit("drop", { kind = rules.attempts.gift, x = state.field.width / 2, y = state.field.height / 2 })
  end
end

-- This comes before the game would finish the run.
on("tick", function()
  local attempt = state.attempt
  if not attempt or run.finished then return end
  if state.phase == "playing" then
    -- The clock waits for the serve.
    if not (state.balls[1] and state.balls[1].is_new) then attempt.ticks = attempt.ticks + 1 end
    give_help()
  elseif state.phase == "won" or state.phase == "lost" then
    conclude(attempt)
  end
end, 500)

events.follow("lose_life", function()
  if state.attempt then state.attempt.is_flawless = false end
end)

local draw_overlay = rules.draw.overlay

-- The first serve is announced by the level's name.
function rules.draw.overlay(banner, hint)
  local is_beginning = state.phase == "ready" and state.attempt and state.attempt.ticks == 0
  draw_overlay(is_beginning and state.level.title ~= "" and state.level.title or banner, hint)
end

on("status", function(e)
  local attempt = state.attempt
  if not attempt then return end
  local seconds, par = attempt.ticks // run.ticks_per_second, attempt.challenge.par
  for index = #e.rows, 1, -1 do
    local row = e.rows[index]
    if row.label == "Level" then row.figure = attempt.challenge.label end
    if row.label == "Bricks" and attempt.has_boss then table.remove(e.rows, index) end
  end
  table.insert(e.rows, { label = "Time", figure = hud.clock(seconds), colour = seconds <= par and "green" or "text" })
  table.insert(e.rows, { label = "Par", figure = hud.clock(par) })
  if attempt.best then table.insert(e.rows, { label = "Best", figure = attempt.best.score }) end
end, -1)

return attempts
