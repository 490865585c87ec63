mod { title = "Vaults", about = "A new brick, the vault, takes three hits and spills its coins." }

local expect = require("lib.expect")

rules.vaults = { chance = 0.06, coins = 3 }
expect.rules { vaults = { chance = expect.number(0, 1), coins = expect.whole(0, 20) } }

rules.bricks.V = { points = 500, colour = "accent", mark = "V", hits = 3 }

on("place", function(e)
  local kind = rules.bricks[e.kind]
  local is_plain = not (kind.hits or kind.mark or kind.needs_energy or kind.unbreakable)
  if is_plain and random("vaults"):float() < rules.vaults.chance then e.kind = "V" end
end)

on("break", function(e)
  if e.brick.kind ~= "V" then return end
  local x, y = (e.brick.column - 0.5) * state.field.brick_width, e.brick.row * state.field.brick_height
  for coin = 1, rules.vaults.coins do
    emit("drop", { kind = "points_500", x = x, y = y - (coin - 1) * 16 })
  end
end)
