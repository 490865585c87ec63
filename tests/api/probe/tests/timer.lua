local refuses = require("tests._refuses")

local rings = {}
on("ring", function(e) rings[#rings + 1] = e.label or run.tick end)
on("chain", function()
  state.links = state.links + 1
  timer.after(0.025, "chain")
end)

test("a timer fires on the nearest tick", function(t)
  timer.after(1.4 / 60, "ring")
  timer.after(1.6 / 60, "ring")
  timer.after(0.5, "ring")
  t.wait(1)
  t.equal(rings, { 1, 2, 30 })
end)

test("one shorter than a tick fires several times in it", function(t)
  timer.every(1 / 600, "ring")
  t.ticks(60)
  t.near(#rings, 600, 5)
end)

test("timers set by a timer don't drift", function(t)
  state.links = 0
  timer.after(0.025, "chain")
  t.wait(100)
  t.equal(state.links, 4000)
end)

test("e is copied when the timer is set", function(t)
  local e = { label = "then" }
  timer.after(0.1, "ring", e)
  e.label = "now"
  t.wait(1)
  t.equal(rings, { "then" })
end)

test("left counts down, and cancel stops it", function(t)
  local id = timer.every(2, "ring")
  t.wait(0.5)
  t.near(timer.left(id), 1.5)
  t.equal({ timer.cancel(id), timer.cancel(id), timer.cancel(nil) }, { true, false, false })
  t.wait(3)
  t.equal({ rings, timer.left(id) }, { {} })
end)

refuses("a timer names an event, not a function", function()
  timer.after(1, function() end)
end)
refuses("must be more than 0", function() timer.every(0, "ring") end)
refuses("not nan", function() timer.after(0 / 0, "ring") end)
