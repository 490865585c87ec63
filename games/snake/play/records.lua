-- The lifetime records: all the food that players have eaten, and the longest snake.

local records = require("lib.records")

on("ate", function(e)
  if e.kind == "food" and not e.snake.rival then records.add("eaten") end
end)

on("moved", function(e)
  if not e.snake.rival then records.best("longest", #e.snake.body) end
end)
