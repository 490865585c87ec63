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

test("names follow a list in the order of their bytes, however many there are", function(t)
  local names = { "", "\0", "Z", "a", "a\0", "abcdefgh", "abcdefgh0", "abcdefgi" }
  for number = 10, 50 do
    table.insert(names, "name " .. number)
  end
  table.insert(names, "\255")
  for count = 0, #names do
    local mixed, keys = { "one", "two" }, {}
    for index = count, 1, -1 do
      mixed[names[index]] = false
    end
    for key in pairs(mixed) do
      table.insert(keys, key)
    end
    t.equal(keys, { 1, 2, table.unpack(names, 1, count) })
  end
end)

test("objects as keys come last, in the order they were made", function(t)
  local made, set = { "name" }, {}
  for i = 2, 300, 3 do
    made[i], made[i + 1], made[i + 2] = {}, function() return i end, coroutine.create(print)
  end
  for i = #made, 1, -1 do
    set[made[i]] = i
  end
  local by_pairs, by_next = 0, 0
  for _, place in pairs(set) do
    by_pairs = by_pairs + 1
    t.equal(place, by_pairs)
  end
  for key, place in next, set do
    by_next, set[key] = by_next + 1, nil
    t.equal(place, by_next)
  end
  t.equal({ by_pairs, by_next }, { 301, 301 })
end)

test("a weak table keeps all that is put in it", function(t)
  local weak = setmetatable({}, { __mode = "v" })
  for i = 1, 1000 do
    weak[i] = { ("garbage"):rep(1000) }
  end
  for i = 1, 1000 do
    t.ok(weak[i])
  end
end)

test("^ has the bits of glibc, whether or not the compiler folds it", function(t)
  local base, exponent = 0.8 - 17 * 0.007, 17
  t.equal(("%.17g"):format(base ^ exponent), ("%.17g"):format(0.0014571387328407776))
  t.ok((0.8 - 17 * 0.007) ^ 17 == 0.0014571387328407776)
  t.equal({ (-2) ^ 3, 2 ^ -1074, 2 ^ 1024, 0 ^ 0 }, { -8, 5e-324, math.huge, 1 })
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
refuses("__gc depends on", function() setmetatable({}, { __gc = print }) end)
refuses('collectgarbage("count")', function() collectgarbage("count") end)
refuses("has no fixed order", function() return pairs { [math.abs] = 1, [math.floor] = 1 } end)
