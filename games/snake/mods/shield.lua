mod { title = "Shield", about = "Pick up a shield, and your next crash is forgiven." }

local expect = require("lib.expect")

rules.shield = { every = 20, grace = 2 } -- seconds between shields, and to get clear after a crash
expect.rules { shield = { every = expect.number(0.5, 3600), grace = expect.number(0.1, 60) } }

rules.items.shield = { points = 0, growth = 0, seconds = 10, shape = "shield", colour = "cyan" }

on("start", function() timer.every(rules.shield.every, "shield_drops") end)
on("shield_drops", function() emit("place", { kind = "shield" }) end)

on("ate", function(e)
  if e.kind == "shield" then e.snake.shielded = true end
end)

on("crash", function(e)
  local snake = e.snake
  if snake.shielded and not e.cancel and not timer.left(snake.grace) then
    snake.shielded, snake.grace = false, timer.after(rules.shield.grace, "shield_fades")
  end
  if timer.left(snake.grace) then e.cancel = true end
end)

on("status", function(e)
  local share = e.snake.shielded and 1 or (timer.left(e.snake.grace) or 0) / rules.shield.grace
  table.insert(e.rows, { label = "Shield", share = share, colour = "cyan" })
end)
