-- The search of a bot that builds T-spins. It follows its best few futures through the pieces that it can
-- see, with and without the hold. That is too much for one tick, so it thinks a little in each.

local motion = require("play.motion")
local parts = require("play.parts")
local search = require("bot.search")
local spin = require("play.spin")
local stack = require("bot.stack")
local taste = require("bot.taste")

local FUTURES_A_TICK = 4

local planner = {}

---@class Prospect
---@field stack Stack
---@field board Board as it was before `last`
---@field last Placed? the piece that led here
---@field earned number what the moves so far were worth
---@field value number that, and the stack's worth
---@field held string?
---@field upcoming integer the place of its next piece in the thought's `names`
---@field clears_in_a_row integer
---@field has_streak boolean its last clear was a hard one
---@field choice Choice? the first move that leads here

---@class Thought
---@field names string[] the falling piece, and those that can be seen
---@field movement Movement
---@field may_hold boolean
---@field room number
---@field plies_left integer
---@field waiting Prospect[] those that are still to be followed, best first
---@field found Prospect[] the best that they have led to, best first
---@field choice Choice? the best so far

---Without a T that spins there is nothing to build for. Nor is there time, where a piece locks as it lands.
---@param well Well
---@param strength Strength
---@return boolean
function planner.suits(well, strength)
  if not (strength.spins and rules.spins and rules.lock_delay) or well.has_set_queue then return false end
  for _, name in ipairs(parts.names) do
    if parts.kinds[name].spins and parts.kinds[name].scale == 1 then return true end
  end
  return false
end

---@param well Well
---@param strength Strength
---@param refused table<string, boolean>
---@param is_hurried boolean the piece will have landed by the time that the thought is done
---@return Thought
function planner.begin(well, strength, refused, is_hurried)
  local names = { well.piece.name, table.unpack(well.queue, 1, search.pieces_seen(well)) }
  local now = {
    stack = stack.of(well.board),
    board = well.board:clone(),
    earned = 0,
    value = 0,
    held = well.held,
    upcoming = 1,
    clears_in_a_row = well.clears_in_a_row,
    has_streak = well.hard_clears_in_a_row > 0,
  }
  return {
    names = names,
    movement = { half = motion.action_for("rotate_180") ~= nil, instant = is_hurried },
    may_hold = strength.holds and not refused.hold and motion.action_for("hold") ~= nil,
    room = well.height - well:rows_waiting(),
    plies_left = math.max(1, math.min(strength.lookahead + 1, #names - (well.held and 0 or 1))),
    waiting = { now },
    found = {},
  }
end

---A piece that can't move from its place must have turned into it.
---@param board Board
---@param placed Placed
---@return Spin?
local function spin_into(board, placed)
  local is_loose = motion.moved(board, placed, 0, 1) or motion.moved(board, placed, -1, 0)
  if not (is_loose or motion.moved(board, placed, 1, 0)) then return spin.at(board, placed, 0) end
end

---Puts a prospect in its place among the best. Two of equal value are nearly always one stack, reached twice.
---@param found Prospect[]
---@param prospect Prospect
---@param breadth integer
local function rank(found, prospect, breadth)
  local place = #found + 1
  while place > 1 and found[place - 1].value < prospect.value do
    place = place - 1
  end
  if place > 1 and found[place - 1].value == prospect.value then return end
  table.insert(found, place, prospect)
  found[breadth + 1] = nil
end

---What locking a piece earns, and whether there is a back-to-back to keep after it.
---@param past Prospect
---@param placed Placed
---@param after Stack
---@param lines integer at least one
---@return number
---@return boolean
local function judge_clear(past, placed, after, lines)
  local kind = parts.kinds[placed.name]
  local spun = kind and kind.spins and spin_into(past.board, placed) or nil
  local is_hard = lines >= 4 or spun ~= nil
  local lock = {
    lines = lines,
    spin = spun,
    combo = past.clears_in_a_row,
    back_to_back = is_hard and past.has_streak,
    all_clear = after.cells == 0,
  }
  local is_wasted = kind and kind.spins and not (spun and lines >= 2)
  return taste.clear(lock, is_hard) - (is_wasted and taste.WASTED_T or 0), is_hard
end

---Tries a piece in every place, and keeps the best of what comes of it.
---@param thought Thought
---@param past Prospect
---@param from Placed
---@param rest { held: string?, upcoming: integer, holds: boolean? } what is left to play afterwards
---@param breadth integer
---@param is_possible fun(choice: Choice): boolean
local function try_piece(thought, past, from, rest, breadth, is_possible)
  local found, stamps, kind = thought.found, stack.stamps(from), parts.kinds[from.name]
  local plain_reward = kind and kind.spins and -taste.WASTED_T or 0
  local in_hand = parts.kinds[rest.held] and parts.kinds[rest.held].spins and taste.HELD_T or 0
  for _, place in ipairs(past.board:placements(from.shape, from.turn, from.x, from.y, thought.movement)) do
    local after, lines = stack.with(past.stack, stamps[place.turn], place)
    local reward, has_streak = plain_reward, past.has_streak
    if lines > 0 then
      reward, has_streak = judge_clear(past, motion.at(from, place.turn, place.x, place.y), after, lines)
    end
    local earned = past.earned + reward
    local value = earned + in_hand + taste.stack(after, thought.room) + (has_streak and taste.BACK_TO_BACK or 0)
    local is_good = #found < breadth or value > found[breadth].value
    local choice = is_good and (past.choice or { from = from, goal = place, holds = rest.holds })
    if choice and (past.choice or is_possible(choice)) then
      rank(found, {
        stack = after,
        board = past.board,
        last = motion.at(from, place.turn, place.x, place.y),
        earned = earned,
        value = value,
        held = rest.held,
        upcoming = rest.upcoming,
        clears_in_a_row = lines > 0 and past.clears_in_a_row + 1 or 0,
        has_streak = has_streak,
        choice = choice,
      }, breadth)
    end
  end
end

---Plays the next piece on a prospect, and the piece that a hold would bring.
---@param well Well
---@param thought Thought
---@param past Prospect
---@param breadth integer
---@param refused table<string, boolean>
local function follow(well, thought, past, breadth, refused)
  local last, name = past.last, thought.names[past.upcoming]
  if last then
    past.board = past.board:clone()
    past.board:place(last.shape, last.turn, last.x, last.y)
    past.board:clear_lines()
  end
  local function is_possible(choice) return search.is_possible(well, choice, refused) end
  local from = not last and well.piece or parts.kinds[name] and motion.entering(well, name, 1)
  if not from then return end
  try_piece(thought, past, from, { held = past.held, upcoming = past.upcoming + 1 }, breadth, is_possible)

  local spare = past.held or thought.names[past.upcoming + 1]
  if not (thought.may_hold and parts.kinds[spare]) or spare == name or not last and well.piece.from_hold then return end
  local rest = { held = name, upcoming = past.upcoming + (past.held and 1 or 2), holds = true }
  try_piece(thought, past, motion.entering(well, spare, 1), rest, breadth, is_possible)
end

---Thinks for one tick, and says whether `thought.choice` is final.
---@param well Well
---@param thought Thought
---@param strength Strength
---@param refused table<string, boolean>
---@return boolean
function planner.think(well, thought, strength, refused)
  for _ = 1, FUTURES_A_TICK do
    follow(well, thought, table.remove(thought.waiting, 1), strength.breadth, refused)
    if #thought.waiting == 0 then
      local found = thought.found
      thought.waiting, thought.found, thought.plies_left = found, {}, thought.plies_left - 1
      thought.choice = found[1] and found[1].choice or thought.choice
      if #found == 0 or thought.plies_left == 0 then return true end
    end
  end
  return false
end

return planner
