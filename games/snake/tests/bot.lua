local h = require("tests._helpers")

for seed = 1, 20 do
  test("the bot scores 500 on seed " .. seed, { demo = true, seed = seed }, function(t)
    t.wait_until(function() return state.score >= 500 end, 300)
  end)
end

test("the bot finishes every maze", { mode = "maze", demo = true }, function(t)
  local cleared = t.watch("round_won")
  t.wait(900)
  t.equal({ t.outcome().won, #cleared }, { true, #rules.levels })
  t.ok(#cleared >= 12)
end)

test("the bot leaves food that would trap it", { demo = true, setup = h.bare }, function(t)
  for _, cell in ipairs { { 9, 10 }, { 9, 12 }, { 10, 11 } } do
    emit("place", { kind = "wall", x = cell[1], y = cell[2] })
  end
  emit("place", { kind = "food", x = 9, y = 11 })
  t.wait(20)
  t.equal({ state.snakes[1].alive, state.score }, { true, 0 })
end)

test("the bot goes round poison", { demo = true, mods = { "poison" }, setup = h.bare }, function(t)
  local meals = t.watch("ate")
  emit("place", { kind = "poison", x = 7, y = 11 })
  emit("place", { kind = "food", x = 9, y = 11 })
  t.wait(3)
  t.equal({ #meals, meals[1].kind }, { 1, "food" })
end)

test("the bot takes a short cut round the edge", { demo = true, mods = { "wrap" }, setup = h.bare }, function(t)
  h.lay(1, "up", { { 2, 11 }, { 2, 12 } })
  emit("place", { kind = "food", x = 23, y = 11 })
  h.steps(t, 3)
  t.equal(state.score, 10)
end)
