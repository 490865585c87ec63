mod { title = "Bonus fruit", about = "Cherries worth 50 appear now and then, but not for long." }

local expect = require("lib.expect")

rules.bonus_fruit = { every = 12 } -- seconds
expect.rules { bonus_fruit = { every = expect.number(0.5, 3600) } }

rules.items.cherries = { points = 50, growth = 1, seconds = 6, shape = "cherries", colour = "yellow" }

on("start", function() timer.every(rules.bonus_fruit.every, "fruit_ripens") end)
on("fruit_ripens", function() emit("place", { kind = "cherries" }) end)
