local h = require("tests._helpers")

local BARE = { setup = h.bare }
local LOOP = { { 5, 5 }, { 5, 6 }, { 6, 6 }, { 6, 5 } }

test("after a second's wait, a step takes 0.14 s", BARE, function(t)
  t.equal(h.steps(t, 10), 60 + 84)
  t.equal(h.head(), { 15, 11 })
end)

test(
  "the slow tempo stretches a step",
  { setup = h.bare, options = { tempo = "slow" } },
  function(t) t.near(h.steps(t, 10), 60 + 84 * 1.4, 0.5) end
)

test("the tenth food raises the speed", BARE, function(t)
  for _ = 1, 9 do
    h.serve(t, "food")
  end
  t.equal(state.speed, 1)
  h.serve(t, "food")
  t.equal({ state.speed, state.score, #state.snakes[1].body }, { 2, 100, 14 })
  t.near(h.steps(t, 5), 5 * 0.132 * 60, 1)
end)

test("two quick turns make a U, and neither is lost", BARE, function(t)
  t.tap("up")
  t.press("left")
  h.step(t)
  t.equal(h.head(), { 5, 10 })
  h.step(t)
  t.equal(h.head(), { 4, 10 })
end)

for _, mode in ipairs { "standard", "classic" } do
  test("no three presses within a step reverse the snake in " .. mode, { mode = mode, setup = h.bare }, function(t)
    local names, crashes = { "up", "down", "left", "right" }, t.watch("crash")
    for presses = 0, 63 do
      h.lay(1, "right", { { 8, 8 }, { 7, 8 }, { 6, 8 } })
      for shift = 0, 4, 2 do
        t.tap(names[(presses >> shift) % 4 + 1])
      end
      h.steps(t, 3)
    end
    t.equal(crashes, {})
  end)
end

test("a repeated key does not fill the queue of turns", BARE, function(t)
  for _, action in ipairs { "right", "right", "up", "up", "up", "left" } do
    t.press(action)
  end
  h.steps(t, 2)
  t.equal(h.head(), { 4, 10 })
end)

test("the cell that the tail is leaving is free", BARE, function(t)
  local snake = h.lay(1, "up", LOOP)
  t.press("right")
  h.step(t)
  t.ok(snake.alive)
  t.equal(h.head(), { 6, 5 })
end)

test("the tail of a growing snake stays in the way", BARE, function(t)
  local deaths = t.watch("died")
  h.lay(1, "up", LOOP).growth = 1
  t.press("right")
  h.step(t)
  t.equal(deaths[1].cause, "self")
end)

for direction, steps in pairs { up = 11, down = 11, right = 20 } do
  test("the edge ends a run heading " .. direction, BARE, function(t)
    t.press(direction)
    h.steps(t, steps - 1)
    t.ok(state.snakes[1].alive)
    h.step(t)
    t.ok(run.finished, "the result is kept in the tick of the crash")
    local crashed = run.tick
    t.wait(10)
    t.equal(run.tick - crashed, 90, "ticks until the results")
    t.equal(t.outcome().won, false)
  end)
end

test("food goes straight to the last free cell", BARE, function(t)
  local cells = {}
  for place = 0, 24 * 21 - 1 do
    if place ~= 300 then table.insert(cells, { place % 24 + 1, place // 24 + 1 }) end
  end
  h.lay(1, "left", cells)
  local food = emit("place", { kind = "food" }).item
  t.equal({ food.x, food.y }, { 13, 13 })
  t.equal(emit("place", { kind = "food" }).item, nil)
end)

local function follow_the_circuit()
  rules.step_seconds, rules.start = 1 / 60, { x = 1, y = 4, direction = "down" }
end

test("filling the whole field wins", { setup = follow_the_circuit }, function(t)
  local snake = state.snakes[1]
  while state.playing do
    t.press(h.circuit(snake.body[1]))
  end
  t.equal({ #snake.body, state.score }, { 24 * 21, (24 * 21 - 4) * 10 })
  t.wait(2)
  t.equal(t.outcome().won, true)
end)

test("the lifetime records add to what was saved", BARE, function(t)
  save.set("eaten", 70)
  save.set("longest", 5)
  h.serve(t, "food")
  t.equal({ save.get("eaten"), save.get("longest") }, { 71, 5 })
  h.serve(t, "food")
  t.equal({ save.get("eaten"), save.get("longest") }, { 72, 6 })
end)

test("the head glides between cells", { setup = h.bare, options = { theme = "midnight" } }, function(t)
  local function nose()
    t.draw()
    for x = 511, 128, -1 do
      if tonumber(t.pixel(x, 180):sub(4, 5), 16) > 0x80 then return x end
    end
  end
  h.steps(t, 2)
  local before = nose()
  t.ticks(4)
  t.equal(h.head(), { 7, 11 })
  t.near(nose() - before, 16 * 4 / 8.4, 1.5)
end)

test("colour_blind gives the snake a pattern in place of its spots", { options = { colour_blind = true } }, function(t)
  h.lay(1, "right", { { 8, 2 }, { 7, 2 }, { 6, 2 }, { 5, 2 }, { 4, 2 }, { 3, 2 } })
  t.draw()
  local x, y = 128 + 6 * 16 + 8, 12 + 16 + 8
  t.equal(t.pixel(x - 3, y - 3), "#38e699", "beside the stroke")
  t.ok(tonumber(t.pixel(x + 2, y - 3):sub(4, 5), 16) < 0x60, "on the stroke")
end)
