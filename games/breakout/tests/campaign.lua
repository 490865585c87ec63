test("the campaign has 24 levels, and uses every bonus", function(t)
  local unused = {}
  for _, kind in pairs(rules.bonuses) do
    unused[kind.letter] = true
  end
  for _, level in ipairs(require("play.level_sets").levels()) do
    for letter in table.concat(level.bonuses):gmatch(".") do
      unused[letter] = nil
    end
  end
  t.equal({ state.level.count, unused }, { 24, {} })
end)

-- With no bonuses, so that no level depends on catching one.
local function without_bonuses()
  on("drop", function(e) e.cancel = true end)
end

for name, setting in pairs { ["with bonuses"] = {}, ["with none"] = { setup = without_bonuses } } do
  setting.demo = true
  test("the bot clears every level of the campaign in one run, " .. name, setting, function(t)
    t.wait(3600)
    t.equal({ state.phase, save.get("levels_cleared") }, { "won", 24 })
  end)
end

test("the bot plays both paddles in coop", { mode = "coop", demo = true }, function(t)
  local bounces, returns = t.watch("bounce"), { 0, 0 }
  t.wait_until(function() return state.level.number == 3 end, 300)
  for _, e in ipairs(bounces) do
    if e.surface == "paddle" then returns[e.player] = returns[e.player] + 1 end
  end
  t.ok(returns[1] > 5 and returns[2] > 5)
end)
