local map = require("map")

test("the fox stands on the ground, stops at a wall, and takes a coin once", function(t)
  state.map = { "......", "@.o.X.", "======" }
  state.fox.x, state.fox.y = 0, 0
  t.hold("right")
  t.wait(1)
  t.equal({ state.fox.x + state.fox.width, state.fox.y + state.fox.height }, { 4 * map.TILE, 2 * map.TILE })
  t.equal({ state.score, state.map[2] }, { 10, "@...X." })
end)

test("the map scrolls with the fox", function(t)
  state.map[4] = ("."):rep(60) .. "#"
  state.fox.x, state.fox.y = 60 * map.TILE, 0
  t.draw()
  t.equal(t.pixel(320, 2 * 3 * map.TILE), "#8f5a3c")
end)

test("the bot reaches the flag without a fall", { demo = true }, function(t)
  t.wait_until(function() return run.finished end, 30)
  t.equal(t.outcome().stats, { Falls = "0" })
end)
