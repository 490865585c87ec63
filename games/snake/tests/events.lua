local h = require("tests._helpers")

local BARE = { setup = h.bare }

local function with(event, handler, fails)
  local function setup()
    h.bare()
    on(event, handler)
  end
  return { setup = setup, fails = fails }
end

local function veto(e) e.cancel = true end

local function feast(e)
  e.points, e.growth = e.points * 7, 3
end

test("eat obeys changed points and growth", with("eat", feast), function(t)
  local meals = t.watch("eat")
  h.serve(t, "food")
  h.steps(t, 4)
  t.equal({ meals[1].player, state.score, #state.snakes[1].body }, { 1, 70, 7 })
end)

test("a vetoed meal stays on the field", with("eat", veto), function(t)
  h.serve(t, "food")
  t.equal({ state.score, #state.snakes[1].body, #h.items("food") }, { 0, 4, 1 })
end)

test("a vetoed turn is not made", with("turn", veto), function(t)
  t.press("up")
  h.step(t)
  t.equal(h.head(), { 6, 11 })
end)

test("a vetoed move keeps its turn for later", with("move", function(e) e.cancel = run.tick < 100 end), function(t)
  t.press("up")
  t.ticks(98)
  t.equal(h.head(), { 5, 11 })
  h.step(t)
  t.equal(h.head(), { 5, 10 })
end)

test("move obeys a changed cell", with("move", function(e) e.y = 2 end), function(t)
  h.step(t)
  t.equal(h.head(), { 6, 2 })
end)

test("a snake spared at a wall cannot turn back down its neck", with("die", veto), function(t)
  h.lay(1, "right", { { 5, 1 }, { 4, 1 }, { 3, 1 } })
  local crashes = t.watch("crash")
  t.tap("up")
  t.press("left")
  h.steps(t, 2)
  t.equal({ h.head(), #crashes }, { { 6, 1 }, 1 })
end)

test("a mod can make a snake step, score and die, and bring it back", BARE, function(t)
  emit("step", { player = 1 })
  emit("score", { player = 1, points = 5 })
  t.equal({ h.head(), state.score }, { { 6, 11 }, 5 })
  emit("die", { player = 1 })
  t.ok(not state.snakes[1].alive)
  emit("spawn", { player = 1 })
  t.wait(2)
  t.ok(state.playing and state.snakes[1].alive)
end)

test("a mod can end the run with a win", BARE, function(t)
  emit("game_over", { winner = 1 })
  t.wait(2)
  t.equal(t.outcome().won, true)
end)

local function own_start()
  on("start", function()
    state.slowness = 2
    emit("place", { kind = "wall", x = 1, y = 1 })
  end)
  on("pace", function(e) e.seconds = e.seconds * state.slowness end)
end

test("a mod's start comes after the field is laid and before any event", { setup = own_start }, function(t)
  t.equal(#h.items("wall"), 1)
  t.near(h.step(t), 60 + 2 * 8.4, 0.5)
end)

test("nothing is placed on a snake, on an item or off the field", BARE, function(t)
  emit("place", { kind = "wall", x = 1, y = 1 })
  for _, cell in ipairs { { 5, 11 }, { 1, 1 }, { 0, 3 }, { 25, 3 } } do
    t.equal(emit("place", { kind = "food", x = cell[1], y = cell[2] }).item, nil)
  end
end)

test(
  "a wrong answer is refused by name",
  with("eat", function(e) e.points = "many" end, 'e.points in the event "eat"'),
  function(t) h.serve(t, "food") end
)

test(
  "an unknown kind gets the list of kinds",
  { fails = 'one of "food", "portal", "wall", not "fod"' },
  function() emit("place", { kind = "fod" }) end
)

local function note_scores()
  on("score", function() state.before = state.score end)
  on("score", function() state.after = state.score end, 200)
end

test("a command is for the first player, and is carried out at order 100", { setup = note_scores }, function(t)
  emit("score", { points = 7 })
  t.equal({ state.before, state.after }, { 0, 7 })
end)

test("a mod may add to the results", with("finish", function(e) table.insert(e.stats, { "Hats", 3 }) end), function(t)
  local finishes = t.watch("finish")
  emit("game_over", { winner = 1 })
  t.wait_until(function() return run.finished end)
  t.equal({ #finishes, t.outcome().won, t.outcome().stats.Hats }, { 1, true, "3" })
end)

local NONSENSE = {
  { "width", 0 },
  { "height", 7.5 },
  { "food_points", "ten" },
  { "step_seconds", 0 },
  { "items", {} },
  { "levels", { { title = "Odd", food = 1, rows = { ">..", "...." } } } },
  { "start", { x = 1, y = 1, direction = "north" } },
  { "snake_colours", { "greenish" } },
  { "help", { { "Jump", "jump" } } },
  { "draw", {} },
}
for _, case in ipairs(NONSENSE) do
  local name, value = case[1], case[2]
  local setting = { setup = function() rules[name] = value end, fails = "rules." .. name }
  test("nonsense in rules." .. name .. " is refused", setting, function(t) t.ticks(1) end)
end

for _, side in ipairs { 4, 64 } do
  local function setup()
    rules.width, rules.height, rules.start_length = side, side, 9
  end
  test(
    "six snakes play on a side of " .. side,
    { mode = "rivals", options = { rivals = 5 }, demo = true, setup = setup },
    function(t)
      local moves = t.watch("moved")
      t.wait(5)
      t.draw()
      t.ok(#moves > 0)
      for _, move in ipairs(moves) do
        t.ok(move.x >= 1 and move.x <= side and move.y >= 1 and move.y <= side)
      end
    end
  )
end
