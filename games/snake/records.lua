-- The lifetime records: all the food that players have eaten, and the longest snake.

on("ate", function(e)
  if e.kind == "food" and not e.snake.rival then save.set("eaten", save.get("eaten", 0) + 1) end
end)

on("moved", function(e)
  if not e.snake.rival and #e.snake.body > save.get("longest", 0) then save.set("longest", #e.snake.body) end
end)
