local adventure = require("tests._adventure")

local MOST_ATTEMPTS = 3

for index = 1, 30 do
  local key = adventure.WORLDS[(index - 1) // 6 + 1] .. " " .. (index - 1) % 6 + 1
  test("the bot clears " .. key .. " of the adventure", { mode = "adventure", demo = true }, function(t)
    adventure.play(t, index)
    for attempt = 1, MOST_ATTEMPTS do
      t.wait_until(function() return state.phase == "result" end, 300)
      if state.attempt.result or attempt == MOST_ATTEMPTS then break end
      t.wait_until(function() return state.phase == "ready" end) -- the bot chooses "Again"
    end
    t.ok(save.get("adventure", {})[key])
    t.equal(state.attempt.has_boss, index % 6 == 5)
  end)
end
