local refuses = require("tests._refuses")

local bar =
  blocks.shape { turns = { { "####" }, { "#", "#", "#", "#" } }, kicks = { [2] = { { { -1, 0 }, { -3, 0 } } } } }

test("a bar drops, locks and clears", function(t)
  local board = blocks.board(4, 10)
  t.equal({ board:fits(bar, 1, 1, 9), board:fits(bar, 1, 2, 9) }, { true, false })
  board:place(bar, 1, 1, board:drop(bar, 1, 1, 9), 3)
  t.equal({ board:get(4 / 2, 1), board:get(2, 2) }, { 3 })
  t.equal({ board:clear_lines(), board:is_empty() }, { { 1 }, true })
end)

test("a turn takes the first kick that fits", function(t)
  t.equal({ blocks.board(4, 10):turn(bar, 2, 4, 1, 1) }, { 1, 1, 1, 2 })
  t.equal({ blocks.board(3, 10):turn(bar, 2, 1, 1, 1) }, {})
end)

test("rows come in from below, and a clone is its own", function(t)
  local board = blocks.board(3, 4)
  board:set(2, 1, 5)
  local clone = board:clone()
  board:push_row { 1, false, 1 }
  t.equal({ board:heights(), board:holes(), clone:heights() }, { { 1, 2, 1 }, 1, { 0, 1, 0 } })
end)

test("a place may be given in floats, or be far off the board", function(t)
  local board = blocks.board(4, 10)
  t.equal({ board:fits(bar, 2.0, 4.0, 7.0), board:drop(bar, 1.0, 1.0, 9.0) }, { true, 1 })
  for _, far in ipairs { 1 << 30, -(1 << 30), (1 << 32) + 1, math.mininteger, 1e300 } do
    t.equal({ board:fits(bar, 1, far, 1), board:fits(bar, 1, 1, far) }, { false, false })
    t.equal(select("#", board:get(far, 1)), 1)
    t.equal({ board:turn(bar, 1, far, 1, 1) }, {})
  end
end)

test("a new board or shape is never taken for one that was thrown away", function(t)
  for round = 1, 3000 do
    local width = round % 8 + 1
    local board, row = blocks.board(8, 1), blocks.shape { turns = { { ("#"):rep(width) } } }
    board:set(8, 1, round)
    t.equal(
      { board:get(8, 1), row:size(1), #row:cells(1), board:fits(row, 1, 1, 1) },
      { round, width, width, width < 8 }
    )
  end
end)

refuses('x must be a whole number, not "1"', function() blocks.board(4, 4):fits(bar, 1, "1", 1) end)
refuses("y must be a whole number, not 1.5", function() blocks.board(4, 4):get(1, 1.5) end)
refuses("steps must be a whole number, not nil", function() blocks.board(4, 4):turn(bar, 1, 1, 1) end)
refuses("self must be a board", function() blocks.board(4, 4).drop(bar, bar, 1, 1, 1) end)
refuses("turn must be from 1 to 2, not 0", function() bar:cells(0) end)
refuses("width must be from 1 to 32, not 0", function() blocks.board(0, 5) end)
refuses("turn must be from 1 to 2, not 3", function() blocks.board(4, 4):fits(bar, 3, 1, 1) end)
refuses("the limit is 8x8", function() blocks.shape { turns = { { "#########" } } } end)
