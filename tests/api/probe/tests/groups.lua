local refuses = require("tests._refuses")

---A board from rows of digits, top first.
local function board_of(rows)
  local board = blocks.board(#rows[1], #rows)
  for row, line in ipairs(rows) do
    for x, tag in line:gmatch("()(%d)") do
      board:set(x, #rows + 1 - row, tonumber(tag))
    end
  end
  return board
end

local function rows_of(board)
  local rows = {}
  for y = board.height, 1, -1 do
    local line = ""
    for x = 1, board.width do
      line = line .. (board:get(x, y) or ".")
    end
    table.insert(rows, line)
  end
  return rows
end

test("each cell of a piece can have a tag of its own", function(t)
  local board, corner = blocks.board(3, 2), blocks.shape { turns = { { "#.", "##" } } }
  board:place(corner, 1, 2, 1, { 7, 8, 9 })
  for index, cell in ipairs(corner:cells(1)) do
    t.equal(board:get(2 + cell.x, 1 + cell.y), 6 + index)
  end
end)

test("groups hang together by their sides, by their tags, or not at all", function(t)
  local board = board_of { "..3", "12.", "11." }
  local function sizes(bond)
    local list = {}
    for index, group in ipairs(board:groups(bond)) do
      list[index] = #group
    end
    return list
  end
  t.equal({ sizes(), sizes("tag"), sizes("none") }, { { 4, 1 }, { 3, 1, 1 }, { 1, 1, 1, 1, 1 } })
  t.equal(board:groups("tag")[1], { { x = 1, y = 1 }, { x = 2, y = 1 }, { x = 1, y = 2 } })
end)

test("two groups that are hooked into each other fall together", function(t)
  local board = board_of { "111.", "1222", "11.2", ".222", "....", "...." }
  local falls = board:settle("tag")
  t.equal(rows_of(board), { "....", "....", "111.", "1222", "11.2", ".222" })
  t.equal({ #falls, falls[1] }, { 13, { x = 2, y = 3, to = 1 } })
end)

---Lowers by one row all that doesn't rest on the floor, or on something that does. Says whether any fell.
local function fall_one_row(groups)
  local owners, rests, has_changed = {}, {}, true
  for _, group in ipairs(groups) do
    for _, cell in ipairs(group) do
      owners[cell.x .. " " .. cell.y] = group
    end
  end
  while has_changed do
    has_changed = false
    for _, group in ipairs(groups) do
      for _, cell in ipairs(rests[group] and {} or group) do
        if cell.y == 1 or rests[owners[cell.x .. " " .. cell.y - 1] or false] then
          rests[group], has_changed = true, true
        end
      end
    end
  end
  for _, group in ipairs(groups) do
    for _, cell in ipairs(rests[group] and {} or group) do
      cell.y, has_changed = cell.y - 1, true
    end
  end
  return has_changed
end

for _, bond in ipairs { "touch", "tag", "none" } do
  test("settling ends where falling a row at a time does: " .. bond, function(t)
    local dice = random("boards")
    for _ = 1, 40 do
      local board, expected = blocks.board(6, 10), blocks.board(6, 10)
      for _ = 1, 35 do
        board:set(dice:int(6), dice:int(10), dice:int(2))
      end
      local groups = board:groups(bond)
      for _, group in ipairs(groups) do
        for _, cell in ipairs(group) do
          cell.tag = board:get(cell.x, cell.y)
        end
      end
      repeat
      until not fall_one_row(groups)
      for _, group in ipairs(groups) do
        for _, cell in ipairs(group) do
          expected:set(cell.x, cell.y, cell.tag)
        end
      end
      board:settle(bond)
      t.equal(rows_of(board), rows_of(expected))
    end
  end)
end

refuses("did you mean 'touch'?", function() blocks.board(2, 2):settle("tuch") end)
refuses(
  "the piece has 4 cells, and the list has 2 tags",
  function() blocks.board(4, 4):place(blocks.shape { turns = { { "####" } } }, 1, 1, 1, { 1, 2 }) end
)
