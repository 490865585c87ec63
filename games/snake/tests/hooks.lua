-- What mods can ask of the game and change in it, as docs/snake.md says.

local ending = require("lib.ending")
local helpers = require("tests._helpers")

local function with_puddles()
  helpers.bare()
  rules.items.puddle = { shares = true }
  for event in ("move eat score ate touched moved pace"):gmatch("%S+") do
    on(event, function() state.heard = state.heard and state.heard .. " " .. event end)
  end
end

test("food lies on a shared item, and a step's events come in order", { setup = with_puddles }, function(t)
  helpers.lay(1, "right", { { 3, 3 }, { 2, 3 } })
  local puddle = emit("place", { kind = "puddle", x = 4, y = 3 }).item
  t.ok(emit("place", { kind = "food", x = 4, y = 3 }).item)
  state.heard = ""
  emit("step")
  t.equal(state.heard, " move eat score ate touched moved pace")
  t.equal({ state.items, state.score }, { { puddle }, 10 })
end)

test("a mod ends the run through the library", function(t)
  ending.win()
  t.ticks(1)
  t.equal({ t.outcome().won, state.playing }, { true, false })
end)
