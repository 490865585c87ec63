mod { title = "Combo", about = "Each brick in a row is worth more, until a ball meets the paddle." }

local expect = require("lib.expect")

rules.combo = { most = 8 } -- the highest multiplier
expect.rules { combo = { most = expect.whole(1, 1000) } }

on("score", function(e)
  if e.reason ~= "brick" then return end
  state.combo = math.min((state.combo or 0) + 1, rules.combo.most)
  e.points = e.points * state.combo
end)

on("bounce", function(e)
  if e.surface == "paddle" then state.combo = 0 end
end)

on("serve", function() state.combo = 0 end)

on("draw", function()
  if (state.combo or 0) < 2 then return end
  local style = { font = "title", size = 2 }
  gfx.text("×" .. state.combo, state.field.left + 6, state.field.top + 6, rules.palette.yellow, style)
end)
