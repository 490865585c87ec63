mod { title = "Daring clears", about = "The higher up you clear a line, the more it scores." }

rules.daring = { bonus = 0.2 } -- the share added for each row above the floor

on("score", function(e)
  if e.lock and e.lock.lines > 0 then e.points = e.points * (1 + rules.daring.bonus * (e.lock.row - 1)) end
end)

local expect = require("lib.expect")
expect.rules { daring = { bonus = expect.number(0, 100) } }
