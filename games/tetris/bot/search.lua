-- Chooses where a piece should go. It tries every place that the move generator lists, and then the
-- next pieces on top of the best few.

local gravity = require("play.gravity")
local judge = require("bot.judge")
local motion = require("play.motion")
local parts = require("play.parts")
local shapes = require("play.shapes")

local search = {}

---The game's name for each move of a route.
search.MOVES = {
  left = "left",
  right = "right",
  down = "soft_drop",
  cw = "rotate_cw",
  ccw = "rotate_ccw",
  half = "rotate_180",
}

-- Saving up for four lines is too risky when a row takes less than this many seconds.
local CALM_PACE = 0.05

---@class Choice
---@field from Placed
---@field goal Place
---@field holds boolean? the piece comes from the hold

---@class Future
---@field board Board
---@field earned number what the moves so far were worth
---@field value number that, and the board's worth
---@field upcoming integer the index in the queue of its next piece
---@field choice Choice? the first move that leads here

---@param well Well
---@return Movement
local function movement_in(well)
  return { half = motion.action_for("rotate_180") ~= nil, instant = gravity.is_instant(well) }
end

---The moves that bring a piece above its goal.
---@param well Well
---@param from Placed
---@param goal Place
---@return Move[]?
function search.route(well, from, goal)
  return well.board:route(from.shape, from.turn, from.x, from.y, goal, movement_in(well))
end

---The move generator knows kicks, but not when a rotation system withholds them or a mod refuses a
---move. So a choice is walked through before it is trusted.
---@param well Well
---@param choice Choice
---@param refused table<string, boolean>
---@return boolean
function search.is_possible(well, choice, refused)
  if not parts.rotation.may_kick and not next(refused) then return true end
  local at, is_instant = choice.from, gravity.is_instant(well)
  for _, step in ipairs(search.route(well, at, choice.goal) or {}) do
    local move = search.MOVES[step]
    local to
    if is_instant then at = motion.dropped(well.board, at) end
    if motion.TURNS[move] then
      to = motion.turned(well.board, at, motion.TURNS[move])
    else
      to = motion.moved(well.board, at, motion.SHIFTS[move] or 0, move == "soft_drop" and -1 or 0)
    end
    if refused[move] or not to then return false end
    at = to
  end
  return true
end

---The resting places worth a look, each with the row of its `middle`. An enlarged piece keeps to a grid
---of its own size, because no piece could fill a narrower gap.
---@param board Board
---@param from Placed
---@param movement Movement
---@return { turn: integer, x: integer, y: integer, middle: number }[]
local function places_for(board, from, movement)
  local kind, places = parts.kinds[from.name], {}
  local extents = kind and kind.shape == from.shape and kind.extents or {}
  for _, place in ipairs(board:placements(from.shape, from.turn, from.x, from.y, movement)) do
    local extent = extents[place.turn] or shapes.extent(from.shape, place.turn)
    extents[place.turn], place.middle = extent, place.y + (extent.bottom + extent.top) / 2
    if not kind or (place.x + extent.left - 1) % kind.scale == 0 then places[#places + 1] = place end
  end
  return places
end

---Adds a future for each place where the piece can come to rest.
---@param futures Future[]
---@param past Future
---@param from Placed
---@param outlook Outlook
---@param movement Movement
local function branch(futures, past, from, outlook, movement)
  for _, goal in ipairs(places_for(past.board, from, movement)) do
    local board = past.board:clone()
    board:place(from.shape, goal.turn, goal.x, goal.y)
    local earned = past.earned + judge.move(outlook, goal.middle, #board:clear_lines())
    futures[#futures + 1] = {
      board = board,
      earned = earned,
      value = earned + judge.board(outlook, board),
      upcoming = past.upcoming,
      choice = past.choice or { from = from, goal = goal, holds = from.name ~= outlook.piece or nil },
    }
  end
end

---The best few futures that pass a test, best first.
---@param futures Future[]
---@param count integer
---@param passes fun(future: Future): boolean
---@return Future[]
local function best_of(futures, count, passes)
  local best = {}
  while #best < count and #futures > 0 do
    local top = 1
    for index = 2, #futures do
      if futures[index].value > futures[top].value then top = index end
    end
    local future = table.remove(futures, top)
    if passes(future) then table.insert(best, future) end
  end
  return best
end

---The piece that holding would bring, if the bot may hold and can see it.
---@param well Well
---@return string?
local function spare_piece(well)
  if well.piece.from_hold or not motion.action_for("hold") then return nil end
  local name = well.held or options.previews > 0 and well.queue[1] or nil
  if name ~= well.piece.name and parts.kinds[name] then return name end
end

---How many of the next pieces the bot can see. Just after an edit, some may have left the game.
---@param well Well
---@return integer
function search.pieces_seen(well)
  local seen = 0
  while seen < options.previews and parts.kinds[well.queue[seen + 1]] do
    seen = seen + 1
  end
  return seen
end

---The best move for the falling piece. It looks no further ahead than a player could.
---@param well Well
---@param strength Strength
---@param refused table<string, boolean> moves that have been found not to work
---@return Choice?
function search.choose(well, strength, refused)
  local piece, movement = well.piece, movement_in(well)
  if not piece then return nil end
  local outlook = judge.outlook(well, strength.greedy and gravity.pace(well) >= CALM_PACE)
  outlook.piece = piece.name

  local futures, seen = {}, search.pieces_seen(well)
  branch(futures, { board = well.board, earned = 0, value = 0, upcoming = 1 }, piece, outlook, movement)
  local spare = strength.holds and not refused.hold and spare_piece(well)
  if spare then
    local now = { board = well.board, earned = 0, value = 0, upcoming = well.held and 1 or 2 }
    branch(futures, now, motion.entering(well, spare, 1), outlook, movement)
    seen = seen - now.upcoming + 1
  end

  local depth = math.min(strength.lookahead, seen)
  local best = best_of(
    futures,
    strength.breadth,
    function(future) return search.is_possible(well, future.choice, refused) end
  )
  for ply = 1, depth do
    futures = {}
    for _, past in ipairs(best) do
      branch(futures, past, motion.entering(well, well.queue[past.upcoming + ply - 1], 1), outlook, movement)
    end
    if #futures == 0 then break end
    best = best_of(futures, ply < depth and strength.breadth or 1, function() return true end)
  end
  return best[1] and best[1].choice
end

return search
