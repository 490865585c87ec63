local h = require("tests._helpers")

local NAMES = { "I", "O", "T", "S", "Z", "J", "L" }

local function deal(dealer, count, seed)
  local dealt, memory, dice = {}, {}, random("test"):seed(seed or 1)
  for index = 1, count do
    dealt[index] = require("dealers." .. dealer).deal(NAMES, memory, dice)
  end
  return dealt
end

---The share of pieces that equal one of the few before them.
local function repeats(dealt, reach)
  local count = 0
  for index = reach + 1, #dealt do
    if table.concat(dealt, "", index - reach, index - 1):find(dealt[index]) then count = count + 1 end
  end
  return count / (#dealt - reach)
end

for dealer, bag in pairs { bag7 = "IJLOSTZ", bag14 = "IIJJLLOOSSTTZZ" } do
  test(dealer .. " deals whole bags in changing orders", function(t)
    local dealt, orders, count = deal(dealer, 20 * #bag), {}, 0
    for first = 1, #dealt, #bag do
      local one = { table.unpack(dealt, first, first + #bag - 1) }
      if not orders[table.concat(one)] then count = count + 1 end
      orders[table.concat(one)] = true
      table.sort(one)
      t.equal(table.concat(one), bag)
    end
    t.ok(count >= 19, "the orders differ")
  end)
end

test("uniform repeats one time in 7", function(t) t.near(repeats(deal("uniform", 20000), 1), 1 / 7, 0.01) end)

test(
  "eight_bit repeats two eighths of a seventh of the time",
  function(t) t.near(repeats(deal("eight_bit", 20000), 1), 2 / 8 / 7, 0.005) end
)

test("history tries four times for a piece not among the last four", function(t)
  local function rolling(...)
    local rolls = { ... }
    return { pick = function() return table.remove(rolls, 1) end }
  end
  local history, memory = require("dealers.history"), {}
  t.equal(history.deal(NAMES, memory, rolling("T")), "T")
  t.equal(history.deal(NAMES, memory, rolling("Z", "T", "I", "J")), "I")
  t.equal(history.deal(NAMES, memory, rolling("I", "I", "T", "Z", "O")), "Z")
  t.equal(history.deal(NAMES, memory, rolling("O")), "O")
  t.equal(history.deal(NAMES, memory, rolling("T", "L")), "L")
  t.equal(history.deal(NAMES, memory, rolling("T", "S")), "T")
end)

test("history never starts with S, Z or O", function(t)
  local firsts = {}
  for seed = 1, 200 do
    firsts[deal("history", 1, seed)[1]] = true
  end
  t.equal(firsts, { I = true, J = true, L = true, T = true })
end)

test("the pentominoes are eighteen different pieces of five cells", function(t)
  local shapes, seen, count = require("play.shapes"), {}, 0
  for _, info in ipairs(require("pieces.pentominoes")) do
    local shape = shapes.build(info, require("rotations.srs"))
    for turn = 1, shape.turns do
      local place = { shape = shape, turn = turn, x = 5, y = 5 }
      local picture = h.seen({ cells = function() return h.well():cells(place) end })[3]
      t.equal({ seen[picture] or info.name, #shape:cells(turn) }, { info.name, 5 })
      count, seen[picture] = count + (seen[picture] and 0 or 1), info.name
    end
  end
  t.equal(count, 63, "the fixed pentominoes")
end)

-- Each rotation system meets each piece set, and the dealers and scorings take turns.
local DEALERS = { "bag7", "bag14", "history", "eight_bit", "uniform" }
local SCORINGS = { "modern", "eight_bit", "master", "bitmask", "browser" }
for r, rotation in ipairs { "srs", "srs_180", "ars", "eight_bit", "bitmask", "browser" } do
  for p, pieces in ipairs { "tetrominoes", "pentominoes", "double" } do
    local dealer, scoring = DEALERS[(r + p) % 5 + 1], SCORINGS[(r + 2 * p) % 5 + 1]
    local function setup()
      rules.rotation, rules.pieces, rules.dealer, rules.scoring = rotation, pieces, dealer, scoring
      if pieces == "double" then
        rules.width, rules.height = 16, 32
      end
    end
    test(
      ("the bot scores with %s, %s, %s and %s"):format(rotation, pieces, dealer, scoring),
      { setup = setup, demo = true },
      function(t)
        t.wait_until(function() return h.well().lines >= 6 end, 30)
        t.ok(state.score > 0)
      end
    )
  end
end

test("perft's pieces give the published counts", function(t)
  local perft = require("perft")
  local function count(board, queue)
    local piece = perft.pieces[queue:sub(1, 1)]
    local places, total = board:placements(piece.shape, piece.turn, piece.x, piece.y), 0
    if #queue == 1 then return #places end
    for _, place in ipairs(places) do
      local after = board:clone()
      after:place(piece.shape, place.turn, place.x, place.y)
      after:clear_lines()
      total = total + count(after, queue:sub(2))
    end
    return total
  end
  for queue, nodes in pairs { I = 17, IO = 153, IOL = 5266 } do
    t.equal(count(blocks.board(perft.width, perft.height), queue), nodes)
  end
end)

local NONSENSE = {
  ["rules.width must be a whole number"] = function() rules.width = 0 end,
  ["rules.width must be at least 8"] = function()
    rules.pieces, rules.width = "double", 6
  end,
  ["rules.gravity must be a number of seconds"] = function() rules.gravity = "fast" end,
  ["rules.gravity must give a number of seconds"] = function()
    rules.gravity = function() end
  end,
  ["rules.level must give a number"] = function()
    rules.level = function() return "high" end
  end,
  ["rules.rotation must be one of"] = function() rules.rotation = "srss" end,
  ["rules.points.lines[2] must be a number"] = function() rules.points.lines[2] = "many" end,
  ["rules.controls.hodl is not a rule"] = function() rules.controls.hodl = false end,
  ["rules.extra_pieces[1].rows must be"] = function() rules.extra_pieces = { { name = "none", rows = { ".." } } } end,
  ["rules.opponent must be"] = function() rules.opponent = "fiendish" end,
  ["there is no piece called Q"] = function()
    on("deal", function(e) e.name = "Q" end)
  end,
}
for message, setup in pairs(NONSENSE) do
  test("refused: " .. message, { setup = setup, fails = message }, function(t) t.wait(3) end)
end
