local h = require("tests._helpers")

---Plays until the run is over, and says how many ticks that took.
---@return integer
local function ticks_until_results(t)
  local from = run.tick
  t.wait(10)
  return run.tick - from
end

for _, mode in ipairs { "standard", "maze", "timed", "zen", "rivals", "versus" } do
  test("the result is kept at once, and its banner stays, in " .. mode, { mode = mode }, function(t)
    local finishes, pauses = t.watch("finish"), t.watch("pause_over")
    timer.after(0.5, "game_over", { winner = 1 })
    t.wait(0.5)
    t.equal(t.outcome().won, true)
    t.near(finishes[1].delay, 1.5, 1e-6)
    t.equal({ ticks_until_results(t), #finishes, #pauses }, { 90, 1, 1 })
  end)
end

test("nothing scores under the banner", function(t)
  emit("game_over")
  timer.after(0.5, "score", { points = 50 })
  t.wait(10)
  t.equal(state.score, 0)
end)

local function pay_at_the_finish()
  on("finish", function() emit("score", { points = 50 }) end, 200)
end

test("a mod may still pay a bonus at the finish", { setup = pay_at_the_finish }, function(t)
  emit("game_over")
  t.ticks(1)
  t.equal(state.score, 50)
end)

test("each player's points and figures are listed", { mode = "versus", options = { rounds = 1 } }, function(t)
  local finishes = t.watch("finish")
  emit("score", { player = 1, points = 30 })
  emit("score", { player = 2, points = 20 })
  emit("die", { player = 1 })
  t.ticks(1)
  t.equal(t.outcome().winner, 2)
  t.equal(finishes[1].players, {
    { points = 30, stats = { { "Rounds won", 0 }, { "Longest", 6 } } },
    { points = 20, stats = { { "Rounds won", 1 }, { "Longest", 6 } } },
  })
end)

test("a mod's own finish has no delay", function(t)
  timer.after(0.5, "finish")
  t.equal(ticks_until_results(t), 30)
end)

test("a mod's finish with a delay stops play for that long", function(t)
  local head = h.head()
  timer.after(0.5, "finish", { won = true, delay = 3 })
  t.equal({ ticks_until_results(t), h.head(), t.outcome().won }, { 30 + 180, head, true })
end)

test("a run that is part way through its last pause ends with that pause", function(t)
  state.playing, state.outcome, state.pause = false, { won = true }, timer.after(1, "pause_over")
  local finishes = t.watch("finish")
  t.equal({ ticks_until_results(t), #finishes, t.outcome().won }, { 60, 1, true })
end)
