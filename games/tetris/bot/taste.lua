-- What the bot that builds T-spins thinks of a stack, and of the move that made it. Higher is better.

local garbage = require("play.garbage")

local taste = {}

-- What it dislikes, and how much.
local HOLE = 22
local HOLED_ROW = 17 -- each row with a hole in it
local BURIED = 1.2 -- each row on top of the highest hole
local STEP, STEEP = 1.4, 0.7 -- times the difference between neighbours, and times its square
local PIT = 3.2 -- each row beyond the first in a pit, other than the shaft
local TALL = 3.2 -- each row of the highest column
local CROWDED = 3 -- times the square of the rows above `ROOMY`
local PLAIN_CLEAR = 30 -- one that is neither a T-spin nor four lines
taste.WASTED_T = 16 -- a T that makes no T-spin double or triple

-- What it likes.
local SENT = 11 -- each row of garbage
taste.BACK_TO_BACK = 27
taste.HELD_T = 6.5
local SLOT = { [0] = 8, 27, 49 } -- a place for a T-spin, by the rows that it would clear now
local READY_ROW, MOST_READY = 2, 5 -- each row that lacks only the shaft
local INNER_SHAFT = 10 -- a T-spin needs room on both sides of the shaft
local LEVEL_RIM = 10 -- and the two columns beside it equally high

local ROOMY = 0.5 -- a share of the well's height

---Finds a place for a T-spin double: a notch, with a ledge on one side and a roof on the other.
---
---    . . #    the roof
---    . . .    the T's three cells
---    # . #    the ledge, and the notch
---
---@param rows integer[]
---@param heights integer[]
---@return integer? notch its column
---@return integer ledge the same
local function find_slot(rows, heights)
  for notch = 2, #heights - 1 do
    local left, depth, right = heights[notch - 1], heights[notch], heights[notch + 1]
    if left > depth and right > depth and (left > right + 1 or right > left + 1) then
      local ledge = left < right and notch - 1 or notch + 1
      local y, roof = heights[ledge], 1 << 2 * notch - ledge - 1
      if rows[y] & ~rows[y + 1] & rows[y + 2] & roof ~= 0 then return notch, ledge end
    end
  end
  return nil, 0
end

---@param rows integer[]
---@param heights integer[]
---@param slot_row integer? the row of the T's three cells, whose gap is no hole
---@return number
local function cost_of_holes(rows, heights, slot_row)
  local cover, cost, is_first = 0, 0, true
  for y = #rows, 1, -1 do
    local holes = cover & ~rows[y]
    if holes ~= 0 and y ~= slot_row then
      cost = cost + HOLED_ROW
      for column = 1, is_first and #heights or 0 do
        if holes >> column - 1 & 1 == 1 then cost = cost + BURIED * (heights[column] - y) end
      end
      is_first = false
    end
    cover = cover | rows[y]
  end
  return cost
end

---How well pieces will lie on these columns. The lowest is the shaft, which is kept open.
---@param heights integer[]
---@return number
local function surface(heights)
  local width, shaft = #heights, 1
  for column = 2, width do
    if heights[column] < heights[shaft] then shaft = column end
  end
  local cost, lowest, before, drop = 0, math.huge, nil, math.huge
  for column = 1, width do
    if column ~= shaft then
      local height = heights[column]
      if height < lowest then lowest = height end
      if before then
        local step = height - before
        local depth = step < drop and step or drop
        if depth > 1 then cost = cost + PIT * (depth - 1) end
        cost, drop = cost + STEP * (step < 0 and -step or step) + STEEP * step * step, -step
      end
      before = height
    end
  end
  if drop > 1 then cost = cost + PIT * (drop - 1) end
  local ready = lowest - heights[shaft]
  if shaft > 2 and shaft < width - 1 then cost = cost - INNER_SHAFT end
  local rim = heights[shaft - 1]
  if rim == heights[shaft + 1] and rim > heights[shaft] then cost = cost - LEVEL_RIM end
  return READY_ROW * (ready < MOST_READY and ready or MOST_READY) - cost
end

---@param stack Stack
---@param room number the well's height, less the garbage that is waiting
---@return number
function taste.stack(stack, room)
  local rows, heights = stack.rows, stack.heights
  local holes = -stack.cells
  for column = 1, #heights do
    holes = holes + heights[column]
  end
  local excess = #rows - room * ROOMY
  local value = -TALL * #rows - (excess > 0 and CROWDED * excess * excess or 0)

  local notch, ledge = find_slot(rows, heights)
  local slot_row = notch and heights[ledge] + 1
  if notch then
    local full = (1 << #heights) - 1
    local lower, upper = rows[slot_row - 1] | 1 << notch - 1, rows[slot_row] | 7 << notch - 2
    value, holes = value + SLOT[(lower == full and 1 or 0) + (upper == full and 1 or 0)], holes - 1
  end
  if holes > 0 then value = value - HOLE * holes - cost_of_holes(rows, heights, slot_row) end
  if not notch then return value + surface(heights) end

  -- The surface is judged as it will be once the T is in, and its two rows are gone.
  local later = { table.unpack(heights) }
  later[notch], later[ledge] = later[notch] + 2, slot_row
  return value + surface(later)
end

---@param lock { lines: integer, spin: Spin?, combo: integer, back_to_back: boolean, all_clear: boolean }
---@param is_hard boolean
---@return number
function taste.clear(lock, is_hard) return SENT * garbage.strength(lock) - (is_hard and 0 or PLAIN_CLEAR) end

return taste
