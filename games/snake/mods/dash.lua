mod { title = "Dash", about = "Hold a key to go twice as fast, until you are out of breath." }

local expect = require("lib.expect")

action("dash", {
  "Space",
  "pad:a",
  player1 = "Space",
  player2 = "Enter",
  player3 = "U",
  player4 = "Keypad 0",
  title = "Dash",
})
table.insert(rules.help, { "Dash", "dash" })

rules.dash = { boost = 2, steps = 16, recovery = 0.25 } -- a step at ease wins back this much of a dashed one
expect.rules { dash = { boost = expect.number(1, 8), steps = expect.whole(1, 1000), recovery = expect.number(0, 10) } }

on("pace", function(e)
  local snake = e.snake
  if snake.rival then return end
  local breath = snake.breath or rules.dash.steps
  if not input.held("dash", e.player) then
    snake.breath = math.min(rules.dash.steps, breath + rules.dash.recovery)
  elseif breath >= 1 then
    snake.breath, e.seconds = breath - 1, e.seconds / rules.dash.boost
  end
end)

on("status", function(e)
  local breath = e.snake.breath or rules.dash.steps
  table.insert(e.rows, { label = "Dash", share = breath / rules.dash.steps })
end)
