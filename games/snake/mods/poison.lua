mod { title = "Poison", about = "Toadstools cost points and length, and kill a snake too short to pay." }

rules.items.poison = { count = 3, points = -30, growth = -4, seconds = 12, shape = "toadstool", colour = "purple" }

on("eat", function(e)
  if e.kind == "poison" and #e.snake.body + e.growth < 2 then emit("die", { player = e.player, cause = "poison" }) end
end)
