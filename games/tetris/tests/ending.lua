local h = require("tests._helpers")

---Plays until the run is over, and says how many ticks that took.
---@return integer
local function ticks_until_results(t)
  local from = run.tick
  t.wait(10)
  return run.tick - from
end

local TICKS = { standard = 90, sprint = 90, versus = 90, retro = 90, master = 90, bitmask = 90, browser = 120 }
for mode, ticks in pairs(TICKS) do
  test("a loss is kept at once, and its banner stays, in " .. mode, { mode = mode }, function(t)
    local finishes = t.watch("finish")
    emit("lose")
    t.ticks(1)
    t.equal({ t.outcome().won, finishes[1].delay }, { false, ticks / 60 })
    t.equal({ ticks_until_results(t), #finishes }, { ticks, 1 })
  end)
end

test("a sprint's time is kept in the tick of its last line", { mode = "sprint" }, function(t)
  t.wait(1.5 + 2)
  h.well().lines = 39
  h.clear(t, 1)
  t.ticks(1)
  t.equal({ t.outcome().won, t.outcome().time }, { true, 2 })
end)

test("nothing scores under the banner", { mode = "survival" }, function(t)
  t.wait(1.5 + 5.5)
  emit("lose")
  local surges = t.watch("surge")
  t.wait(10)
  t.equal({ #surges, state.score }, { 1, 0 })
end)

local TWO = { mode = "versus", options = { opponent = "human" } }
test("when player 2 wins, the figures are theirs, and each player's are listed", TWO, function(t)
  local finishes = t.watch("finish")
  h.clear(t, 1)
  h.clear(t, 2, { player = 2 })
  emit("lose", { player = 1 })
  t.equal(h.outcome(t).stats.Lines, "2")
  local first, second = table.unpack(finishes[1].players)
  t.equal(
    { first.points, first.stats[1], second.points, second.stats[1] },
    { 100, { "Lines", 1 }, 300, { "Lines", 2 } }
  )
end)

test("a mod's own finish has no delay", function(t)
  timer.after(2, "finish")
  t.equal(ticks_until_results(t), 120)
end)

test("a mod's finish with a delay stops play for that long", function(t)
  timer.after(2, "finish", { delay = 1 })
  t.wait(2)
  t.tap("hard_drop")
  t.equal({ ticks_until_results(t), h.well().pieces, state.score }, { 60, 0, 0 })
end)

test("a run that is over and waits on a timer for its finish still ends", function(t)
  h.well().result, h.well().ended, state.is_over = "lost", 0, true
  timer.after(1, "finish")
  local finishes = t.watch("finish")
  t.equal({ ticks_until_results(t), #finishes }, { 60, 1 })
end)
