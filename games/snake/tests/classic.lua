local h = require("tests._helpers")

local CLASSIC = { mode = "classic" }
local BARE = { mode = "classic", setup = h.bare }

test("classic starts in columns 1 and 2 of row 7, on 15 by 15", CLASSIC, function(t)
  local snake = state.snakes[1]
  t.equal({ state.width, state.height }, { 15, 15 })
  t.equal(snake.body, { { x = 2, y = 7, direction = "right" }, { x = 1, y = 7, direction = "right" } })
  t.equal(h.step(t), 48, "ticks to the first step")
  t.equal(h.head(), { 3, 7 })
end)

test("classic ends at the wall, on its fourteenth step", BARE, function(t)
  t.ticks(1000)
  t.equal(run.tick, 14 * 48)
  t.equal(t.outcome().won, false)
end)

test("classic food adds one cell and ten points", BARE, function(t)
  h.serve(t, "food")
  t.equal({ state.score, #state.snakes[1].body }, { 10, 3 })
  h.step(t)
  t.equal(#state.snakes[1].body, 3)
end)

for score, milliseconds in pairs {
  [90] = 800,
  [100] = 700,
  [200] = 600,
  [390] = 500,
  [400] = 400,
  [500] = 300,
  [690] = 200,
  [700] = 100,
  [2000] = 100,
} do
  test(("a classic step at %d points takes %d ms"):format(score, milliseconds), BARE, function(t)
    state.score = score - 10
    h.serve(t, "food")
    t.equal(state.speed, score // 100 + 1)
    t.equal(h.step(t), milliseconds * 60 / 1000)
  end)
end

test(
  "classic keeps its speed whatever the tempo",
  { mode = "classic", options = { tempo = "fast" } },
  function(t) t.equal(h.step(t), 48) end
)

test("in classic only the last legal turn counts", BARE, function(t)
  t.press("up")
  t.press("down")
  t.press("left")
  h.steps(t, 2)
  t.equal(h.head(), { 2, 9 })
end)

test("in classic the tail's cell is deadly", BARE, function(t)
  h.lay(1, "up", { { 5, 5 }, { 5, 6 }, { 6, 6 }, { 6, 5 } })
  t.press("right")
  h.step(t)
  t.equal(t.outcome().won, false)
end)

test("classic food is never on the snake", { mode = "classic", demo = true }, function(t)
  for _ = 1, 40 do
    local before = state.score
    t.wait_until(function() return state.score > before end)
    t.equal(#h.items("food"), 1)
    t.ok(not h.is_on_a_snake(h.items("food")[1]))
  end
end)

test("classic has the original's colours, and a pixel between cells", BARE, function(t)
  emit("place", { kind = "food", x = 15, y = 1 })
  t.draw()
  local size, left, top = 22, (640 - 330) // 2, (360 - 330) // 2
  local row = top + 6 * size + 5
  t.equal(t.pixel(left - 3, row), "#000000", "the border")
  t.equal(
    { t.pixel(left + 20, row), t.pixel(left + 21, row), t.pixel(left + 22, row) },
    { "#008cca", "#ffffff", "#008cca" }
  )
  t.equal(t.pixel(left + 14 * size + 5, top + 5), "#ff0000", "the food")
  t.equal(t.pixel(320, 300), "#ffffff", "the field")
end)
