local adventure = require("tests._adventure")

local ADVENTURE = { mode = "adventure" }

local function play_chosen(t)
  t.press("ui_confirm")
  t.wait_until(function() return state.phase == "playing" end)
end

local function choose_on_card(t, steps)
  t.wait(2.2)
  for _ = 1, steps do
    t.press("ui_right")
  end
  t.press("ui_confirm")
end

local function win(t)
  emit("clear")
  t.ticks(1)
end

local function best_of(key) return save.get("adventure", {})[key] end

test("at first only the first level is open", ADVENTURE, function(t)
  t.press("ui_right")
  t.press("ui_confirm")
  t.equal({ state.map.chosen, state.phase }, { 2, "menu" })
  t.press("ui_left")
  play_chosen(t)
  t.equal({ state.level.title, state.field.width, state.field.scale }, { "First Bloom", 588, 1 })
end)

test("a cleared level scores its lives and spare seconds, and opens the next", ADVENTURE, function(t)
  play_chosen(t)
  win(t)
  local par = rules.adventure.worlds[1].pars[1]
  t.equal(best_of("meadow 1"), { score = 1000 + 3 * 1000 + par * 50, is_flawless = true, is_swift = true })
  t.equal(t.outcome(), nil)
  choose_on_card(t, 0)
  play_chosen(t)
  t.equal({ state.level.title, state.score }, { "Busy Bees", 0 })
end)

test("stars add up over attempts, and a lower score leaves the best", ADVENTURE, function(t)
  play_chosen(t)
  emit("lose_life")
  emit("score", { points = 90000 })
  win(t)
  local first = best_of("meadow 1")
  t.equal({ first.is_flawless, first.is_swift }, { false, true })
  choose_on_card(t, 1)
  t.equal(state.lives, 3)
  state.attempt.ticks = 3600 * 60
  win(t)
  t.equal(state.attempt.result.is_swift, false)
  t.equal(best_of("meadow 1"), { score = first.score, is_flawless = true, is_swift = true })
end)

test("the last life ends the attempt, but not the run, and keeps nothing", ADVENTURE, function(t)
  play_chosen(t)
  for _ = 1, 3 do
    emit("lose_life")
  end
  choose_on_card(t, 1)
  t.equal({ state.phase, state.map.chosen, best_of("meadow 1"), t.outcome() }, { "menu", 1 })
end)

test("a level can be left, and then nothing more happens in it", ADVENTURE, function(t)
  t.press("ui_confirm")
  t.press("leave")
  t.wait(10)
  t.equal({ state.phase, state.balls, state.map.chosen }, { "menu", {}, 1 })
end)

test("the secret level opens for eleven of its own world's stars", ADVENTURE, function(t)
  local three, one = { score = 1, is_flawless = true, is_swift = true }, { score = 1 }
  state.map.bests = { ["meadow 1"] = three, ["meadow 2"] = three, ["meadow 3"] = three, ["meadow 4"] = one }
  state.map.bests["reef 1"] = three
  t.press("ui_up")
  t.press("ui_confirm")
  t.equal(state.phase, "menu")
  state.map.bests["meadow 5"] = one
  play_chosen(t)
  t.equal(state.level.title, "Honey Pot")
end)

test("the road goes from a boss to the next world, which has another look and tune", ADVENTURE, function(t)
  local skies, tunes, count = {}, {}, 0
  for _, world in ipairs(adventure.WORLDS) do
    t.draw()
    t.equal({ state.field.tune, skies[t.pixel(2, 120)], tunes[rules.sounds[world]] }, { world })
    skies[t.pixel(2, 120)], tunes[rules.sounds[world]] = true, true
    t.equal(state.map.chosen, 6 * count + 1)
    count = count + 1
    for _ = 1, 5 do
      t.press("ui_right")
    end
  end
end)

test("a click on the map plays that level, or turns the page", ADVENTURE, function(t)
  t.point(620, 160)
  t.press("ui_click")
  t.equal(state.map.chosen, 7)
  t.point(14, 160)
  t.press("ui_click")
  t.point(76, 166)
  t.press("ui_click")
  t.equal(state.level.title, "First Bloom")
end)

test("the last boss wins the run", ADVENTURE, function(t)
  adventure.play(t, 29)
  win(t)
  choose_on_card(t, 0)
  t.equal({ t.outcome().won, t.outcome().stats.Stars }, { true, "3 of 90" })
end)

test("a saved value of the wrong shape is ignored", ADVENTURE, function(t)
  for _, junk in ipairs { "text", { ["meadow 1"] = 7, ["meadow 2"] = { score = "high" } } } do
    save.set("adventure", junk)
    play_chosen(t)
    t.press("leave")
    t.draw()
    t.equal(state.map.bests, {})
  end
end)

local function hold_the_ball() rules.serve.launch_after = false end

test("a gun falls when nothing has broken for 7 s", { mode = "adventure", setup = hold_the_ball }, function(t)
  play_chosen(t)
  t.near(t.wait_until(function() return state.drops[1] end), 7 * 60, 1)
  t.equal({ state.drops[1].kind, state.attempt.ticks }, { "gun", 0 })
end)
