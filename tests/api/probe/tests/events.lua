local refuses = require("tests._refuses")

local heard = {}
local function hear(word)
  return function() heard[#heard + 1] = word end
end
on("ping", hear("second"))
on("ping", hear("last"), 1)
on("ping", hear("third"))
on("ping", hear("first"), -1)
on("double", function(e) e.points = e.points * 2 end)

test("handlers run by order, then as loaded", function(t)
  emit("ping")
  t.equal(heard, { "first", "second", "third", "last" })
end)

test(
  "emit returns the table that the handlers changed",
  function(t) t.equal(emit("double", { points = 4 }).points, 8) end
)

test("a tick is presses, then timers, then tick", {
  setup = function()
    for _, event in ipairs { "tick", "ring", "release", "press" } do
      on(event, hear(event))
    end
  end,
}, function(t)
  timer.after(1 / 60, "ring")
  t.press("left")
  t.equal(heard, { "press", "release", "ring", "tick" })
end)

test(
  "a mode seats players and fixes options",
  { mode = "duel", options = { volume = 2 } },
  function(t) t.equal({ run.players, options.volume }, { 2, 7 }) end
)

test("an option takes the player's value", { options = { volume = 2 } }, function(t) t.equal(options.volume, 2) end)

test("only the first finish counts, and no tick follows it", function(t)
  t.ticks(3)
  run.finish { won = true, time = 1.5, stats = { { "Lines", 10 / 2 } } }
  run.finish()
  t.ticks(3)
  t.equal(t.outcome(), { won = true, time = 1.5, stats = { Lines = "5" } })
  t.equal(run.tick, 3)
end)

test("LÖVE's name for tick", { fails = 'called "tick"', setup = function() on("update", print) end }, function() end)
refuses("on works only while loading", function() on("tick", print) end)
refuses("did you mean 'volume'?", function() return options.volum end)
refuses("did you mean 'rect'?", function() return gfx.rectangle end)
refuses("did you mean 'won'?", function() run.finish { wonn = true } end)
refuses("did you mean rules.speed?", function() return rules.sped * 2 end)
