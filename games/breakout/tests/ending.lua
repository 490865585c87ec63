local h = require("tests._helpers")

---Plays until the run is over, and says how many ticks that took.
---@return integer
local function ticks_until_results(t)
  local from = run.tick
  t.wait(10)
  return run.tick - from
end

local function lose_the_last_life(t)
  state.lives = 1
  timer.after(1 / 60, "lose_life")
  t.ticks(1)
end

for _, mode in ipairs { "standard", "classic", "endless", "coop" } do
  test("a loss is kept at once, and its banner stays, in " .. mode, { mode = mode }, function(t)
    local finishes = t.watch("finish")
    t.wait(1)
    lose_the_last_life(t)
    t.equal({ t.outcome().won, finishes[1].delay }, { false, 1.5 })
    t.equal({ ticks_until_results(t), #finishes }, { 90, 1 })
  end)
end

test("a win is kept in the tick of the last brick", { options = { start_level = 24 } }, function(t)
  emit("level", { number = 24, bricks = { "......d......." }, bonuses = {} })
  emit("serve")
  h.strike(t, state.bricks[1][7])
  t.equal({ t.outcome().won, state.score, ticks_until_results(t) }, { true, 1100, 90 })
end)

test("a blast that is under way scores nothing under the banner", function(t)
  h.lay { "......*d.....d" }
  h.strike(t, state.bricks[1][7])
  lose_the_last_life(t)
  timer.after(0.5, "collect", { kind = "extra_life" })
  timer.after(0.5, "serve")
  t.wait(10)
  t.equal({ state.score, state.broken, state.lives, state.phase }, { 200, 1, 0, "lost" })
end)

local function revive()
  on("lose_life", function()
    state.lives = 1
    emit("serve")
  end, 200)
end

test("a mod may bring the player back within the tick", { setup = revive }, function(t)
  lose_the_last_life(t)
  t.wait(3)
  t.equal({ state.phase, run.finished }, { "playing", false })
end)

test("each player has the shared score, and their own bricks", { mode = "coop" }, function(t)
  local finishes = t.watch("finish")
  h.lay { "dddd.........." }
  for column, player in ipairs { 1, 2, 2 } do
    emit("hit", { brick = state.bricks[1][column], by = "ball", player = player })
  end
  lose_the_last_life(t)
  t.equal(finishes[1].players, {
    { points = 300, stats = { { "Bricks", 1 } } },
    { points = 300, stats = { { "Bricks", 2 } } },
  })
end)

test("a mod's own finish has no delay", function(t)
  timer.after(0.5, "finish", { won = true })
  t.equal(ticks_until_results(t), 30)
end)

test("a mod's finish with a delay stops play for that long", function(t)
  timer.after(1, "finish", { won = true, delay = 3 })
  t.equal({ ticks_until_results(t), state.phase, #state.balls }, { 60 + 180, "won", 0 })
end)

test("a run that is lost and waits on a timer for its finish still ends", function(t)
  timer.cancel(state.phase_timer)
  state.phase, state.phase_timer = "lost", timer.after(1, "finish", { won = false })
  local finishes = t.watch("finish")
  t.equal({ ticks_until_results(t), #finishes }, { 60, 1 })
end)
