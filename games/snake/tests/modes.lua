local h = require("tests._helpers")

local VERSUS = { mode = "versus", setup = h.bare }

test("timed lasts ninety seconds, however often the snake crashes", { mode = "timed" }, function(t)
  local deaths = t.watch("died")
  t.equal(t.wait_until(function() return not state.playing end, 100), 90 * 60)
  t.ok(#deaths > 10)
end)

test("a crash in timed keeps the score and resets the length", { mode = "timed", setup = h.bare }, function(t)
  h.serve(t, "food")
  h.serve(t, "wall")
  t.equal(t.wait_until(function() return state.snakes[1].alive end), 120)
  t.equal({ state.score, #state.snakes[1].body }, { 10, 4 })
end)

test("a zen snake goes through itself and round the edges", { mode = "zen", setup = h.bare }, function(t)
  h.lay(1, "up", { { 5, 5 }, { 5, 6 }, { 6, 6 }, { 6, 5 }, { 6, 4 }, { 6, 3 } })
  t.press("right")
  h.steps(t, 24)
  t.equal({ h.head(), state.snakes[1].alive }, { { 5, 5 }, true })
end)

test("zen is won by a snake as long as the field has cells", { mode = "zen", setup = h.bare }, function(t)
  state.snakes[1].growth = 24 * 21 - 4
  t.wait(90)
  t.equal({ t.outcome().won, #state.snakes[1].body }, { true, 24 * 21 })
end)

test("finish ends zen and keeps the score", { mode = "zen", setup = h.bare }, function(t)
  h.serve(t, "food")
  t.press("finish")
  t.wait(2)
  t.equal({ t.outcome().won, state.score }, { true, 10 })
end)

test("each player steers and feeds a snake of their own", VERSUS, function(t)
  local first, second = h.head(1), h.head(2)
  t.equal({ first[1] + second[1], first[2] + second[2] }, { 25, 22 }, "mirrored starts")
  t.press("up", 2)
  h.step(t)
  t.equal({ h.head(1), h.head(2) }, { { first[1] + 1, first[2] }, { second[1], second[2] - 1 } })
  h.serve(t, "food", 2)
  t.equal({ state.snakes[1].score, state.snakes[2].score }, { 0, 10 })
end)

for name, x in pairs { ["for one cell"] = 7, ["nose to nose"] = 6 } do
  test("a head-on crash " .. name .. " is a draw", VERSUS, function(t)
    local first = h.lay(1, "right", { { 5, 5 }, { 4, 5 } })
    local second = h.lay(2, "left", { { x, 5 }, { x + 1, 5 } })
    h.step(t)
    t.equal({ first.alive, second.alive, first.wins, second.wins }, { false, false, 0, 0 })
    t.wait(1.6)
    t.equal({ state.round, first.alive, second.alive }, { 2, true, true })
  end)
end

for follower = 1, 2 do
  test("player " .. follower .. " may follow right behind the other's tail", VERSUS, function(t)
    local snake = h.lay(follower, "right", { { 5, 5 }, { 4, 5 } })
    h.lay(3 - follower, "right", { { 7, 5 }, { 6, 5 } })
    h.steps(t, 3)
    t.ok(snake.alive)
  end)
end

test("three rounds win the match", VERSUS, function(t)
  for round, loser in ipairs { 1, 2, 1, 1 } do
    t.wait_until(function() return state.round == round end)
    h.serve(t, "wall", loser)
  end
  t.wait(2)
  t.equal({ t.outcome().winner, state.snakes[1].wins, state.snakes[2].wins }, { 2, 1, 3 })
end)

test("five rivals eat for themselves alone", { mode = "rivals", options = { rivals = 5, skill = "hard" } }, function(t)
  state.snakes[1].lives = nil
  local meals = t.watch("ate")
  t.wait(30)
  local own = 0
  for _, meal in ipairs(meals) do
    if meal.player == 1 then own = own + 1 end
  end
  t.equal({ #state.snakes, state.score, save.get("eaten", 0) }, { 6, own * 10, own })
  for player = 2, 6 do
    t.ok(state.snakes[player].score >= 30, "rival " .. player)
  end
end)

test("a dead rival turns into food and comes back", { mode = "rivals", setup = h.bare }, function(t)
  local rival = h.lay(2, "left", { { 1, 1 }, { 2, 1 }, { 3, 1 }, { 4, 1 }, { 5, 1 }, { 6, 1 }, { 7, 1 } })
  t.equal(rival.lives, nil, "no end to its lives")
  emit("die", { player = 2 })
  local food = h.items("food")
  t.equal({ #food, food[1].x, food[2].x }, { 2, 2, 6 })
  t.equal(t.wait_until(function() return rival.alive end), 120)
end)

for name, case in pairs { ahead = { 60, true }, level = { 50, false }, behind = { 40, false } } do
  test("the clock runs out with the player " .. name, { mode = "rivals", setup = h.bare }, function(t)
    state.score, state.snakes[3].score, state.seconds = case[1], 50, 119
    t.wait(3)
    t.equal(t.outcome().won, case[2])
  end)
end

local FOUR = { mode = "versus", options = { players = 4, rounds = 1 }, setup = h.bare }

test("four players start alike, and each steers a snake of their own", FOUR, function(t)
  t.equal({ h.head(1), h.head(2), h.head(3), h.head(4) }, { { 7, 5 }, { 21, 10 }, { 7, 15 }, { 21, 20 } })
  t.tap("up", 3)
  t.press("down", 4)
  h.step(t)
  t.equal({ h.head(1), h.head(2), h.head(3), h.head(4) }, { { 8, 5 }, { 20, 10 }, { 7, 14 }, { 21, 21 } })
end)

test("a round of four lasts until one snake is left", FOUR, function(t)
  local finishes = t.watch("finish")
  h.serve(t, "wall", 1)
  h.serve(t, "wall", 4)
  t.ok(state.playing)
  h.serve(t, "wall", 2)
  t.equal({ t.outcome().winner, #finishes[1].players }, { 3, 4 })
end)
