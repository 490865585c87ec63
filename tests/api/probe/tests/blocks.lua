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

refuses("width must be from 1 to 32, not 0", function() blocks.board(0, 5) end)
refuses("turn must be from 1 to 2, not 3", function() blocks.board(4, 4):fits(bar, 3, 1, 1) end)
refuses("the limit is 8x8", function() blocks.shape { turns = { { "#########" } } } end)
