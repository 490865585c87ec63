test("streams don't disturb each other", function(t)
  local alone = random("deal"):seed("x"):int(1000000)
  random("deal"):seed("x")
  random("mod"):float()
  math.random(6)
  t.equal(random("deal"):int(1000000), alone)
end)

test("a die is fair, and has six sides", function(t)
  local counts = {}
  for _ = 1, 6000 do
    local side = math.random(6)
    counts[side] = (counts[side] or 0) + 1
  end
  t.equal({ counts[0], counts[7] }, {})
  for side = 1, 6 do
    t.near(counts[side], 1000, 120)
  end
end)

test("a shuffle can give every order", function(t)
  local orders, count = {}, 0
  for _ = 1, 200 do
    local order = table.concat(random("cards"):shuffle { "a", "b", "c" })
    count, orders[order] = count + (orders[order] and 0 or 1), true
  end
  t.equal(count, 6)
end)
