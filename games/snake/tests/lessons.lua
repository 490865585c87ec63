local helpers = require("tests._helpers")

local CYCLES = { mode = "light_cycles", options = { tempo = "normal" } }

test("light cycles: the tail stays where it began, and each cell scores", CYCLES, function(t)
  local snake = state.snakes[1]
  local tail = snake.body[#snake.body]
  helpers.steps(t, 5)
  t.equal({ #snake.body, snake.body[7], state.score, #state.items }, { 7, tail, 5, 0 })
end)

test("light cycles: a rider is faster beside a wall", CYCLES, function(t)
  local paces = t.watch("pace")
  local function pace_along(row)
    helpers.lay(1, "right", { { 12, row }, { 11, row } })
    emit("step", { player = 1 })
    return paces[#paces].seconds
  end
  t.near(pace_along(2), 0.11)
  t.near(pace_along(1), 0.11 / 1.4)
end)

test("light cycles: the last rider left takes the round", CYCLES, function(t)
  for player = 2, 4 do
    emit("die", { player = player })
  end
  t.ticks(1)
  t.equal(state.snakes[1].wins, 1)
end)

test("look_at tells what stands on a cell", {
  setup = function()
    helpers.bare()
    rules.items.puddle = { shares = true }
  end,
}, function(t)
  local snake = helpers.lay(1, "right", { { 3, 3 }, { 2, 3 } })
  local wall = emit("place", { kind = "wall", x = 9, y = 9 }).item
  local puddle = emit("place", { kind = "puddle", x = 2, y = 3 }).item
  local function look(x, y)
    local e = emit("look_at", { x = x, y = y })
    return { e.snake == snake, e.item or false, e.shared, e.is_blocked }
  end
  t.equal(look(2, 3), { true, false, { puddle }, true })
  t.equal(look(9, 9), { false, wall, {}, true })
  t.equal(look(5, 5), { false, false, {}, false })
  t.equal(look(0, 5), { false, false, {}, true })
end)
