-- How good a board is, and how good the move that made it. Higher is better.

local judge = {}

-- What the bot dislikes, and how much.
local HOLE = 12
local BURIED = 0.6 -- each cell on top of the highest hole
local STEP = 1.6 -- each row of difference between neighbours
local PIT = 1 -- a column below both its neighbours: 1 for one row deep, 3 for two, 6 for three...
local LANDING = 1.2 -- each row that the piece rests above the floor
local CROWDED = 2 -- times the square of the rows in the top part of the well
local BLOCKED_SHAFT = 7 -- each cell in the column that a greedy bot keeps open
local SMALL_CLEAR = 5 -- a greedy bot's clear of fewer than four lines

-- What it likes.
local LINE = 2
local TETRIS = 40
local PUZZLE_LINE = 30

local ROOMY, SAFE = 0.6, 0.5 -- shares of the well's height

---@class Outlook
---@field height integer the well's
---@field saves_up boolean whether to keep the last column open for four lines
---@field is_puzzle boolean?
---@field buried integer? the column with the highest hole
---@field piece string? the name of the falling piece

---@param board Board
---@param heights integer[]
---@return integer? column
local function highest_hole(board, heights)
  for row = math.max(table.unpack(heights)) - 1, 1, -1 do
    for column, height in ipairs(heights) do
      if row < height and not board:get(column, row) then return column end
    end
  end
end

---What matters for the next piece, given the board as it is now.
---@param well Well
---@param is_greedy boolean
---@return Outlook
function judge.outlook(well, is_greedy)
  local board, heights = well.board, well.board:heights()
  local is_clean = board:holes() == 0
  local threat = well:stack_height() + well:rows_waiting()
  return {
    height = well.height,
    saves_up = is_greedy and is_clean and threat <= well.height * SAFE and board.width >= 8,
    is_puzzle = well.has_set_queue,
    buried = not is_clean and highest_hole(board, heights) or nil,
  }
end

---@param outlook Outlook
---@param row number where the middle of the piece came to rest
---@param lines integer
---@return number
function judge.move(outlook, row, lines)
  if outlook.is_puzzle then return PUZZLE_LINE * lines - LANDING * row end
  local reward = LINE * lines
  if outlook.saves_up and lines > 0 then reward = lines >= 4 and TETRIS or -SMALL_CLEAR end
  return reward - LANDING * row
end

---@param outlook Outlook
---@param board Board
---@return number
function judge.board(outlook, board)
  local heights, wall = board:heights(), outlook.height
  local cost = HOLE * board:holes() + BURIED * (heights[outlook.buried] or 0)
  if outlook.saves_up then cost = cost + BLOCKED_SHAFT * table.remove(heights) end
  local before, tallest = wall, 0
  for column = 1, #heights do
    local height, after = heights[column], heights[column + 1]
    if after then cost = cost + STEP * (height > after and height - after or after - height) end
    after = after or wall
    local depth = (before < after and before or after) - height
    if depth > 0 then cost = cost + PIT * depth * (depth + 1) / 2 end
    before, tallest = height, height > tallest and height or tallest
  end
  local excess = math.max(0, tallest - wall * ROOMY)
  return -cost - CROWDED * excess * excess
end

return judge
