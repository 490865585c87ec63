mod { title = "Airdrop", about = "Every twelve seconds a gift falls from the sky." }

local expect = require("lib.expect")

rules.airdrop = { every = 12, gifts = { "wide", "extra_ball", "gun", "energy", "explosive", "floor" } }

local gift = expect.that("the name of a bonus", function(name) return rules.bonuses[name] end)
expect.rules { airdrop = { every = expect.number(0.1, 3600), gifts = expect.list(gift) } }

on("start", function() timer.every(rules.airdrop.every, "airdrop") end)

on("airdrop", function()
  if state.phase ~= "playing" then return end
  local dice = random("airdrop")
  emit("drop", { kind = dice:pick(rules.airdrop.gifts), x = dice:float(0.1, 0.9) * state.field.width, y = 0 })
end)
