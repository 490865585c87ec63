local h = require("tests._helpers")

local function bare(mod) return { mods = { mod }, setup = h.bare } end

test("wrap joins both pairs of edges", bare("wrap"), function(t)
  h.steps(t, 20)
  t.equal(h.head(), { 1, 11 })
  t.press("up")
  h.steps(t, 11)
  t.equal(h.head(), { 1, 21 })
end)

test(
  "portals come in pairs, carry the snake and are renewed",
  { mods = { "portals", "wrap" }, setup = h.bare },
  function(t)
    local ends = h.items("wormhole")
    t.equal({ #ends, ends[1].pair, ends[3].pair }, { 4, ends[2].pair, ends[4].pair })
    h.lay(1, "right", { { ends[1].x - 1, ends[1].y }, { ends[1].x - 1, ends[1].y + 1 } })
    h.step(t)
    t.equal(h.head(), { ends[2].x + 1, ends[2].y })
    t.wait(31)
    t.equal(#h.items("wormhole"), 4)
    t.ok(h.items("wormhole")[1].born >= 30 * 60)
  end
)

test("poison costs points and length, and kills a short snake", bare("poison"), function(t)
  local snake, deaths = state.snakes[1], t.watch("died")
  state.items, state.score, snake.growth = {}, 40, 3
  h.steps(t, 3)
  h.serve(t, "poison")
  t.equal({ state.score, #snake.body, snake.alive }, { 10, 3, true })
  h.serve(t, "poison")
  t.equal({ state.score, deaths[1].cause }, { 0, "poison" })
end)

test("a wall grows by a block for each food", bare("growing_walls"), function(t)
  h.lay(1, "right", { { 2, 1 }, { 1, 1 } })
  for _ = 1, 12 do
    h.serve(t, "food")
  end
  local walls, extensions = h.items("wall"), 0
  for index = 2, #walls do
    local distance = math.abs(walls[index].x - walls[index - 1].x) + math.abs(walls[index].y - walls[index - 1].y)
    if distance == 1 then extensions = extensions + 1 end
  end
  t.equal(#walls, 12)
  t.ok(extensions >= 6 and extensions <= 9, "twelve blocks make at least three walls")
end)

test("growing walls never make a dead end, nor sprout by the head", bare("growing_walls"), function(t)
  for _ = 1, 300 do
    emit("ate", { kind = "food", item = { x = 1, y = 1 }, points = 0, snake = state.snakes[1] })
    t.ticks(0) -- each gets its own time limit
  end
  local solid = {}
  for _, wall in ipairs(h.items("wall")) do
    solid[wall.x .. "," .. wall.y] = true
    t.ok(math.abs(wall.x - 5) + math.abs(wall.y - 11) > 4)
  end
  local function open(x, y)
    local is_inside = x >= 1 and x <= 24 and y >= 1 and y <= 21
    return is_inside and not solid[x .. "," .. y] and 1 or 0
  end
  t.ok(#h.items("wall") > 60)
  for x = 1, 24 do
    for y = 1, 21 do
      t.ok(open(x, y) == 0 or open(x - 1, y) + open(x + 1, y) + open(x, y - 1) + open(x, y + 1) >= 2)
    end
  end
end)

test(
  "moving food goes a cell at a time, and never onto the snake",
  { mode = "zen", mods = { "moving_food" } },
  function(t)
    local food = emit("place", { kind = "food", x = 12, y = 3 }).item
    t.wait(0.6)
    t.equal(math.abs(food.x - 12) + math.abs(food.y - 3), 1)
    state.snakes[1].growth = 18
    for _ = 1, 100 do
      t.wait(0.6)
      for _, item in ipairs(state.items) do
        t.ok(not h.is_on_a_snake(item) and item.x >= 1 and item.x <= 24 and item.y >= 1 and item.y <= 21)
      end
    end
  end
)

test(
  "bonus fruit comes after twelve seconds, lasts six and is worth fifty",
  { mods = { "bonus_fruit", "wrap" }, setup = h.bare },
  function(t)
    h.lay(1, "right", { { 2, 1 }, { 1, 1 } })
    t.equal(t.wait_until(function() return #h.items("cherries") == 1 end), 12 * 60)
    t.equal(t.wait_until(function() return #h.items("cherries") == 0 end), 6 * 60)
    h.serve(t, "cherries")
    t.equal(state.score, 50)
  end
)

test("a dash doubles the speed for sixteen steps", { mods = { "dash", "wrap" }, setup = h.bare }, function(t)
  t.hold("dash")
  h.step(t)
  t.near(h.steps(t, 16), 16 * 4.2, 1)
  t.near(h.steps(t, 5), 5 * 8.4, 1)
  t.release("dash")
  h.steps(t, 8)
  t.equal(state.snakes[1].breath, 2)
end)

test("only the player who dashes speeds up", { mode = "versus", mods = { "dash" }, setup = h.bare }, function(t)
  local first, second = h.head(1)[1], h.head(2)[1]
  t.hold("dash", 2)
  h.steps(t, 5, 1)
  t.equal({ h.head(1)[1] - first, second - h.head(2)[1] }, { 5, 9 })
end)

test("a combo multiplies up to five times, and lapses", { mods = { "combo", "wrap" }, setup = h.bare }, function(t)
  for _ = 1, 6 do
    h.serve(t, "food")
  end
  t.equal(state.score, 10 + 20 + 30 + 40 + 50 + 50)
  t.wait(3)
  h.serve(t, "food")
  t.equal(state.score, 210)
end)

test("a shield forgives one crash, for two seconds", bare("shield"), function(t)
  h.serve(t, "shield")
  h.serve(t, "wall")
  t.equal(h.head(), { 6, 11 })
  t.near(t.wait_until(function() return not state.snakes[1].alive end), 120 + 4.2, 5)
end)

test("night hides a far wall and shows a near one", bare("night"), function(t)
  emit("place", { kind = "wall", x = 7, y = 11 })
  emit("place", { kind = "wall", x = 20, y = 11 })
  t.draw()
  t.equal({ t.pixel(128 + 6 * 16 + 10, 180), t.pixel(128 + 19 * 16 + 10, 180) }, { rules.palette.blue, "#03040a" })
end)

test("rainbow draws the snake as beads", bare("rainbow"), function(t)
  t.draw()
  t.equal({ t.pixel(128 + 16 + 10, 182), t.pixel(128 + 32 + 10, 182) }, { rules.palette.yellow, rules.palette.orange })
end)

local ALL = {
  "bonus_fruit",
  "combo",
  "dash",
  "growing_walls",
  "moving_food",
  "night",
  "poison",
  "portals",
  "rainbow",
  "shield",
  "wrap",
}

for _, mode in ipairs { "standard", "classic", "maze", "timed", "zen", "versus", "rivals" } do
  test("all the mods stack in " .. mode, { mode = mode, mods = ALL, demo = true }, function(t)
    for _ = 1, 60 do
      t.wait(1)
      t.draw()
      local taken = {}
      for _, item in ipairs(state.items) do
        t.ok(not taken[item.x .. "," .. item.y] and not h.is_on_a_snake(item), "a cell to itself for the " .. item.kind)
        taken[item.x .. "," .. item.y] = true
      end
    end
    t.ok(state.score >= 30)
  end)
end
