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

local function as_expert() rules.bots.demo = rules.bots.expert end

-- scripts/measure-bot plays ten seeds of 1,000 pieces.
test("the expert builds T-spins, and wastes no press", { mode = "zen", demo = true, setup = as_expert }, function(t)
  local well, locks, spins = h.well(), t.watch("locked"), 0
  t.wait_until(function() return well.pieces == 70 end)
  for _, lock in ipairs(locks) do
    if lock.spin and lock.lines >= 2 then spins = spins + 1 end
  end
  t.ok(spins >= 4 and well.sent >= 30, ("%d T-spins and %d rows from ten bags"):format(spins, well.sent))
  t.equal(well.faults, 0)
end)

for name, change in pairs {
  ["more pieces"] = function() rules.extra_pieces = { { name = "corner", rows = { "#.", "##" } } } end,
  ["other kicks"] = function() rules.rotation = "ars" end,
  ["a wider well"] = function() rules.width = 12 end,
} do
  local function setup()
    as_expert()
    change()
  end
  test("the expert spins with " .. name, { mode = "zen", demo = true, setup = setup }, function(t)
    local locks = t.watch("locked")
    t.wait_until(function() return locks[1] and locks[#locks].spin and locks[#locks].lines == 2 end, 40)
  end)
end

test(
  "with no T, the expert plays as the others do",
  { mods = { "pentominoes" }, demo = true, setup = as_expert },
  function(t)
    t.wait_until(function() return h.well().lines >= 5 end, 30)
  end
)

test(
  "the expert beats the hard bot",
  { mode = "versus", options = { opponent = "expert" }, demo = true },
  function(t) t.equal(h.outcome(t, 120).won, false) end
)

test("the planner's light stack follows the real board", function(t)
  local stack, well, dice, lines = require("bot.stack"), h.well(), random("test"), 0
  local board = blocks.board(5, 40)
  for _ = 1, 300 do
    local from = require("play.motion").entering(well, dice:pick { "I", "O", "T", "S", "Z", "J", "L" }, 1)
    local place = dice:pick(board:placements(from.shape, 1, 1, 30))
    local after, cleared = stack.with(stack.of(board), stack.stamps(from)[place.turn], place)
    board:place(from.shape, place.turn, place.x, place.y)
    t.equal({ cleared, after }, { #board:clear_lines(), stack.of(board) })
    lines = lines + cleared
    if #after.rows > 10 then board = blocks.board(5, 40) end
  end
  t.ok(lines >= 5, "some lines were cleared")
end)
