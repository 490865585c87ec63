-- What mods can ask of the game and change in it, as docs/tetris.md says.

local ending = require("lib.ending")
local helpers = require("tests._helpers")

local function with(setup) return { setup = setup } end

test(
  "one lock's events come in the documented order",
  with(function()
    for event in ("placed clear judge score attack locked next_piece enter entered"):gmatch("%S+") do
      on(event, function() state.heard = state.heard and state.heard .. " " .. event end)
    end
  end),
  function(t)
    helpers.begin(t, { "#.........", "####..####", "####..####" }, "OO")
    helpers.well().piece.y = helpers.well():landing().y
    state.heard = ""
    emit("lock")
    t.equal(state.heard, " placed clear judge score attack locked next_piece enter entered")
  end
)

test(
  "a handler of placed can complete a line",
  with(function()
    on("placed", function(e) state.wells[e.player].board:set(10, 1, 1) end)
  end),
  function(t)
    local well = helpers.begin(t, { "####..###." }, "OO")
    t.press("hard_drop")
    t.equal(well.lines, 1)
  end
)

test(
  "judge can make a clear hard, and name it",
  with(function()
    on("judge", function(e)
      if e.lines == 3 then
        e.hard, e.title = true, "Mighty"
      end
    end)
  end),
  function(t)
    helpers.clear(t, 4)
    local lock = helpers.clear(t, 3)
    t.equal({ lock.title, lock.back_to_back, lock.points }, { "Mighty", true, 500 * 1.5 + 50 })
  end
)

test(
  "judge can withhold the back-to-back",
  with(function()
    on("judge", function(e) e.back_to_back = false end)
  end),
  function(t)
    helpers.clear(t, 4)
    t.equal(helpers.clear(t, 4).points, 800 + 50)
  end
)

test("a cell remembers its piece through a clear and rising garbage", function(t)
  local well = helpers.begin(t, { "####..####" }, "OTO")
  t.press("hard_drop")
  emit("garbage", { lines = 2, hole = 1 })
  t.equal({ { well:piece_at(5, 3) }, { well:piece_at(5, 2) }, { well:piece_at(5, 4) } }, { { 1, "O" }, {}, {} })
end)

for what, stack in pairs {
  lumps = { "##........", "#........." },
  cells = { "#.........", "##........" },
} do
  test("let_fall keeps " .. what .. " together", function(t)
    local well = helpers.begin(t, { "##........", "#.........", ".........." }, "O")
    well:let_fall(what)
    t.equal(helpers.stack(), stack)
  end)
end

test("well:cells takes a place from board:placements", function(t)
  local well = helpers.begin(t, {}, "O")
  local piece = well.piece
  local cells = well:cells(well.board:placements(piece.shape, piece.turn, piece.x, piece.y)[1])
  t.equal(cells, { { x = 1, y = 2 }, { x = 2, y = 2 }, { x = 1, y = 1 }, { x = 2, y = 1 } })
end)

test(
  "a gravity function may give false",
  with(function()
    rules.gravity = function() return false end
  end),
  function(t)
    helpers.begin(t, {}, "O")
    local row = helpers.row()
    t.wait(2)
    t.equal(helpers.row(), row)
  end
)

test(
  "a part may be a table of a mod's own",
  with(function()
    rules.dealer = { deal = function() return "S" end }
  end),
  function(t)
    t.wait_until(function() return helpers.well().piece end)
    t.equal({ helpers.well().piece.name, helpers.well().queue[3] }, { "S", "S" })
  end
)

test("attacks go round the wells in play, or to a target", with(function() rules.wells = 4 end), function(t)
  emit("lose", { player = 3 })
  for lines = 1, 3 do
    emit("attack", { lines = lines })
  end
  emit("attack", { lines = 4, target = 2 })
  t.equal({ state.wells[2].incoming, state.wells[3].incoming, state.wells[4].incoming }, { { 1, 3, 4 }, {}, { 2 } })
  emit("lose", { player = 2 })
  t.equal(state.wells[1].result, nil)
  emit("lose", { player = 4 })
  t.equal(helpers.outcome(t, 1).won, true)
end)

test("a mod ends the run through the library", function(t)
  ending.win()
  t.equal(helpers.outcome(t, 1).won, true)
end)
