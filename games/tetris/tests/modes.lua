local h = require("tests._helpers")

test("sprint is won at 40 lines, ranked by the time since the countdown", { mode = "sprint" }, function(t)
  for _ = 1, 9 do
    h.clear(t, 4)
  end
  h.clear(t, 3)
  t.wait(2)
  t.equal({ h.well().result, h.well().level }, { nil, 1 })
  h.clear(t, 1)
  local outcome = h.outcome(t)
  t.equal({ outcome.won, outcome.time }, { true, 2 })
end)

test("a lost sprint has no time", { mode = "sprint" }, function(t)
  emit("lose")
  local outcome = h.outcome(t)
  t.equal({ outcome.won, outcome.time }, { false })
end)

test("ultra lasts two minutes", { mode = "ultra" }, function(t)
  h.begin(t, {}, "O")
  t.equal(t.wait_until(function() return h.well().result end, 130), 120 * 60)
  local outcome = h.outcome(t)
  t.equal({ outcome.won, outcome.time }, { true })
end)

test("dig starts on ten ragged rows, and is won when they are gone", { mode = "dig", demo = true }, function(t)
  local rows = h.stack()
  t.equal(#rows, 10)
  for index, row in ipairs(rows) do
    t.ok(row:find("^#*%.#*$") and row ~= rows[index + 1], "one hole, and not above the last")
  end
  t.ok(h.outcome(t).time > 0)
  for x = 1, 10 do
    t.ok(h.well().board:get(x, 1) ~= 1, "no garbage is left")
  end
end)

test("in survival garbage rises sooner each time, until it ends the run", { mode = "survival" }, function(t)
  local well, rises = h.begin(t, {}, "O"), t.watch("garbage")
  t.equal(t.wait_until(function() return #rises == 1 end), 360)
  t.equal(t.wait_until(function() return #rises == 2 end), 349)
  t.equal({ #h.stack(), state.score }, { 2, 200 })
  t.equal(h.outcome(t, 300).won, false)
  t.equal(well.result, "lost")
end)

test("zen sweeps a full well clean, and ends only on request", { mode = "zen" }, function(t)
  local well, losses = h.well(), t.watch("lose")
  t.wait_until(function() return well.piece end)
  for _ = 1, 100 do
    t.press("hard_drop")
  end
  t.equal({ #losses >= 5, well.pieces, well.result }, { true, 100 })
  t.press("finish")
  t.equal(h.outcome(t).won, true)
end)

local function first_queue(date)
  local dice, names, queue = random("deal"):seed(date .. " 1"), { "I", "O", "T", "S", "Z", "J", "L" }, {}
  for index, name in ipairs(dice:shuffle(names)) do
    queue[8 - index] = name
  end
  return queue
end

for seed, date in ipairs { "2030-01-01", "2030-01-01", "2030-01-02" } do
  test(
    ("daily deals from %s, not from seed %d"):format(date, seed),
    { mode = "daily", seed = seed, date = date },
    function(t)
      t.equal(h.well().queue, first_queue(date))
      t.ok(table.concat(first_queue("2030-01-01")) ~= table.concat(first_queue("2030-01-02")))
      h.well().pieces = 199
      h.clear(t, 0)
      t.equal(h.outcome(t).won, true)
    end
  )
end

local TWO = { mode = "versus", options = { opponent = "human" } }

test("two players get the same pieces, and each moves their own", TWO, function(t)
  t.equal({ run.players, h.well(2).queue }, { 2, h.well(1).queue })
  local shifts = t.watch("shift")
  h.begin(t, {}, "O", 1)
  h.begin(t, {}, "O", 2)
  t.press("left", 2)
  t.equal({ h.seen(h.well(1))[1], h.seen(h.well(2))[1], shifts[1].player }, { 5, 4, 2 })
end)

test("clears cancel waiting garbage first, and the rest rises after a lock that clears nothing", TWO, function(t)
  h.clear(t, 4)
  t.equal(h.well(2).incoming, { 4 })
  h.clear(t, 2, { player = 2 })
  t.equal({ h.well(2).incoming, h.well(1).incoming }, { { 3 }, {} })
  h.clear(t, 0, { player = 2 })
  local rows = h.stack(h.well(2))
  t.equal({ #rows, h.well(2).incoming, rows[5], rows[6] }, { 7, {}, rows[7], rows[7] })
  t.ok(rows[7]:find("^#*%.#*$"))
end)

test("an attack stronger than what waits sends the difference", TWO, function(t)
  h.clear(t, 2)
  h.clear(t, 4, { player = 2 })
  t.equal({ h.well(2).incoming, h.well(1).incoming }, { {}, { 3 } })
end)

test("the last player standing wins", TWO, function(t)
  emit("lose", { player = 1 })
  t.equal(h.outcome(t).winner, 2)
end)

test("if both lose in one tick, neither wins", TWO, function(t)
  emit("lose", { player = 1 })
  emit("lose", { player = 2 })
  local outcome = h.outcome(t)
  t.equal({ outcome.won, outcome.winner }, { false })
end)

for strength, pieces in pairs { easy = { 10, 20 }, normal = { 21, 40 }, hard = { 50, 100 } } do
  local function setup()
    on("attack", function(e) e.cancel = true end)
  end
  test(
    "the pace of the " .. strength .. " bot",
    { mode = "versus", options = { opponent = strength }, setup = setup },
    function(t)
      t.wait(3 + 25)
      local placed = h.well(2).pieces
      t.equal(run.players, 1)
      t.ok(placed >= pieces[1] and placed <= pieces[2], placed .. " pieces in 25 s")
      t.equal(save.get("lines", 0), 0, "its lines are not the player's record")
    end
  )
end

test("the bot beats a player who does nothing", { mode = "versus" }, function(t)
  t.equal(h.outcome(t, 120).won, false)
  t.ok(h.well(2).sent >= 10)
end)
