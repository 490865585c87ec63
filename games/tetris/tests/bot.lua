local h = require("tests._helpers")

for seed = 1, 20 do
  test(
    "the bot wins sprint on seed " .. seed,
    { mode = "sprint", demo = true, seed = seed },
    function(t) t.equal(h.outcome(t, 90).won, true) end
  )
end

test("the bot clears 1,000 lines in zen and never fills the well", { mode = "zen", demo = true }, function(t)
  local losses = t.watch("lose")
  t.wait_until(function() return h.well().lines >= 1000 end, 1000)
  t.equal(#losses, 0)
end)

test("the bot plays at instant gravity", { demo = true, options = { start_level = 20 } }, function(t)
  t.wait_until(function() return h.well().lines >= 40 end)
end)

test("the bot tucks, even with an instant soft drop", { demo = true, options = { soft_drop_ms = 0 } }, function(t)
  local well = h.begin(t, { "###..#####", "#....#####", "#....#####" }, "OO")
  t.wait_until(function() return well.pieces == 2 end)
  t.equal(h.stack(), { "###..#####" })
end)

for _, size in ipairs { { 6, 14 }, { 17, 9 }, { 32, 60 } } do
  local function setup()
    rules.width, rules.height = size[1], size[2]
  end
  test(("the bot plays a well of %d by %d"):format(size[1], size[2]), { demo = true, setup = setup }, function(t)
    t.wait_until(function() return h.well().lines >= 5 end)
    t.draw()
  end)
end

for _, duel in ipairs { { "easy", "normal", false }, { "normal", "easy", true }, { "normal", "hard", false } } do
  local function setup() rules.bots.demo = rules.bots[duel[1]] end
  local setting = { mode = "versus", options = { opponent = duel[2] }, demo = true, setup = setup }
  test(
    ("the stronger bot wins when %s meets %s"):format(duel[1], duel[2]),
    setting,
    function(t) t.equal(h.outcome(t, 300).won, duel[3]) end
  )
end

test("the demo plays for both players", { mode = "versus", options = { opponent = "human" }, demo = true }, function(t)
  t.wait_until(function() return h.well(1).lines >= 4 and h.well(2).lines >= 4 end)
end)
