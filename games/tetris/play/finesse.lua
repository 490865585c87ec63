-- Finesse: the fewest presses that bring a piece to its place. A tap, a turn and a key held until the
-- piece stops are one press each. Drops are free, and tucks and spins are not judged.

local gravity = require("play.gravity")
local motion = require("play.motion")
local parts = require("play.parts")
local shapes = require("play.shapes")

local finesse = {}

---@class Press
---@field move string
---@field is_held boolean? until the piece stops

---A place, and the fewest presses that lead to it.
---@class Way: Placed
---@field count integer
---@field press Press? the last of them
---@field before Way?

local SIDES = {
  { dx = -1, tap = { move = "left" }, hold = { move = "left", is_held = true } },
  { dx = 1, tap = { move = "right" }, hold = { move = "right", is_held = true } },
}
local TURNS = { { move = "rotate_cw" }, { move = "rotate_ccw" }, { move = "rotate_180" } }

---Goes through the places that `most` presses reach, nearest first, and gives the first that `is_wanted`.
---@param board Board
---@param start Placed
---@param most number
---@param is_instant boolean whether the piece falls to the stack after each step
---@param is_wanted fun(way: Way): boolean?
---@return Way?
local function explore(board, start, most, is_instant, is_wanted)
  local shape, ways, seen, found = start.shape, {}, {}, nil

  ---Notes a place, and gives the row that the piece is then on.
  local function reach(turn, x, y, before, press)
    y = is_instant and board:drop(shape, turn, x, y) or y
    local key = (y * 100 + x) * 10 + turn
    if found or seen[key] then return y end
    local count = before and before.count + 1 or 0
    local way =
      { name = start.name, shape = shape, turn = turn, x = x, y = y, count = count, press = press, before = before }
    seen[key], ways[#ways + 1], found = true, way, is_wanted(way) and way or nil
    return y
  end

  local function shift(from, side)
    local turn, x, dx = from.turn, from.x + side.dx, side.dx
    if found or not board:fits(shape, turn, x, from.y) then return end
    local y = reach(turn, x, from.y, from, side.tap)
    while board:fits(shape, turn, x + dx, y) do
      x = x + dx
      y = is_instant and board:drop(shape, turn, x, y) or y
    end
    reach(turn, x, y, from, side.hold)
  end

  reach(start.turn, start.x, start.y)
  for _, from in ipairs(ways) do
    if found or from.count >= most then break end
    shift(from, SIDES[1])
    shift(from, SIDES[2])
    for _, press in ipairs(TURNS) do
      local to = not found and motion.action_for(press.move) and motion.turned(board, from, motion.TURNS[press.move])
      if to then reach(to.turn, to.x, to.y, from, press) end
    end
  end
  return found
end

---@class OpenAir
---@field floor number the lowest row that any of the ways touches
---@field by_column table<integer, Way[]> by their leftmost column

-- Above the stack the ways are always the same, so they are found once. They depend on `rules` alone,
-- which is why they can be kept outside `state`.
---@type table<string, OpenAir>
local known = {}

---@param board Board
---@param start Placed
---@return OpenAir
local function open_air(board, start)
  local key = table.concat({ start.name, start.turn, start.x, start.y, board.width, board.height }, " ")
  if known[key] then return known[key] end
  local air = { floor = math.huge, by_column = {} }
  explore(blocks.board(board.width, board.height), start, math.huge, false, function(way)
    local column = way.x + motion.extent(way).left
    air.floor, air.by_column[column] = math.min(air.floor, way.y), air.by_column[column] or {}
    table.insert(air.by_column[column], way)
  end)
  known[key] = air
  return air
end

---@param well Well
---@param goal Placed
---@param most number
---@return Way?
local function shortest_way(well, goal, most)
  local piece = well.piece --[[@as Piece]]
  local board, is_instant = well.board, gravity.is_instant(well)
  local start, aim = motion.at(piece, piece.start.turn, piece.start.x, piece.start.y), motion.extent(goal)
  local function lands_on_goal(way)
    local extent = motion.extent(way)
    if way.x + extent.left ~= goal.x + aim.left or extent.width ~= aim.width then return false end
    local y = board:drop(way.shape, way.turn, way.x, way.y)
    return y + extent.bottom == goal.y + aim.bottom and shapes.are_alike(piece.shape, way.turn, goal.turn)
  end

  local kind = parts.kinds[piece.name]
  local air = not is_instant and kind and kind.shape == piece.shape and open_air(board, start)
  if not air or well:stack_height() >= air.floor then return explore(board, start, most, is_instant, lands_on_goal) end
  for _, way in ipairs(air.by_column[goal.x + aim.left] or {}) do
    if way.count <= most and lands_on_goal(way) then return way end
  end
end

---The faults made with the falling piece, if it locks where it is: its presses beyond the fewest.
---@param well Well
---@return integer
function finesse.faults(well)
  local piece = well.piece
  if not piece or not piece.start or piece.presses == 0 then return 0 end
  local way = shortest_way(well, piece, piece.presses - 1)
  return way and piece.presses - way.count or 0
end

---The fewest presses, from where the falling piece entered, after which a drop lands it on `goal`.
---A tuck or a spin has none.
---@param well Well
---@param goal Place
---@return Press[]?
function finesse.presses(well, goal)
  local piece = well.piece
  local way = piece and piece.start and shortest_way(well, motion.at(piece, goal.turn, goal.x, goal.y), math.huge)
  if not way then return nil end
  local presses = {}
  while way and way.before do
    table.insert(presses, 1, { move = way.press.move, is_held = way.press.is_held })
    way = way.before
  end
  return presses
end

return finesse
