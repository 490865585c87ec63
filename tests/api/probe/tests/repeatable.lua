local refuses = require("tests._refuses")

test("pairs and next go in one fixed order", function(t)
  local mixed = { "a", "b", zebra = 1, apple = 1, [10] = 1, [-1] = 1, [0.5] = 1, [true] = 1 }
  local by_pairs, by_next = {}, {}
  for key in pairs(mixed) do
    table.insert(by_pairs, key)
  end
  for key in next, mixed do
    table.insert(by_next, key)
  end
  t.equal(by_pairs, { 1, 2, 10, -1, 0.5, "apple", "zebra", true })
  t.equal(by_next, by_pairs)
end)

test("entries can be cleared during pairs", function(t)
  local all = { 1, 2, 3, a = 1, b = 2 }
  for key in pairs(all) do
    all[key] = nil
  end
  t.equal(all, {})
end)

test("sort keeps ties in order", function(t)
  local list = {}
  for i = 1, 300 do
    list[i] = { rank = math.random(5), was = i }
  end
  table.sort(list, function(a, b) return a.rank < b.rank end)
  for i = 2, 300 do
    local a, b = list[i - 1], list[i]
    t.ok(a.rank < b.rank or a.rank == b.rank and a.was < b.was)
  end
end)

test("text shows no addresses", function(t) t.equal(("%s %s"):format({}, tostring(print)), "table function") end)

refuses("%p differs between runs", function() return ("%p"):format {} end)
refuses("__gc and __mode", function() setmetatable({}, { __mode = "k" }) end)
refuses('collectgarbage("count")', function() collectgarbage("count") end)
refuses("has no fixed order", function() return pairs { [{}] = 1 } end)
