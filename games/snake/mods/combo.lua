mod { title = "Combo", about = "Eat again quickly and the points multiply, up to five times." }

local expect = require("lib.expect")

rules.combo = { seconds = 3, most = 5 }
expect.rules { combo = { seconds = expect.number(0.1, 600), most = expect.whole(1, 1000) } }

on("eat", function(e)
  if e.points <= 0 then return end
  local snake = e.snake
  local is_in_time = timer.cancel(snake.combo_timer)
  snake.combo = is_in_time and math.min(snake.combo + 1, rules.combo.most) or 1
  snake.combo_timer = timer.after(rules.combo.seconds, "combo_ends")
  e.points = e.points * snake.combo
end)

on("status", function(e)
  local left = timer.left(e.snake.combo_timer)
  local label = left and "×" .. math.min(e.snake.combo + 1, rules.combo.most) or "Combo"
  table.insert(e.rows, { label = label, share = (left or 0) / rules.combo.seconds, colour = "yellow" })
end)
