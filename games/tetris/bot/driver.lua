-- Steers a piece to the place that the search chose. It finds its route afresh before each move, so
-- gravity, garbage and mods can't leave it following an old one.

local amounts = require("play.amounts")
local gravity = require("play.gravity")
local motion = require("play.motion")
local search = require("bot.search")

-- When a row takes less than this many seconds, there is no time to pause between moves.
local HURRIED_PACE = 0.06
local USUAL_TAPS = 3

local driver = {}

---@class Plan
---@field entry integer? which piece it is for
---@field due integer? the tick of the next move
---@field drop_due integer?
---@field goal Place?
---@field refused table<string, boolean>?
---@field last { move: string, turn: integer, x: integer }? the last move, and where it began

---Notices a move that did nothing, so as not to try it for ever.
---@param piece Piece
---@param plan Plan
local function learn(piece, plan)
  local last = plan.last
  plan.last = nil
  if not last or last.move == "soft_drop" or piece.turn ~= last.turn or piece.x ~= last.x then return end
  plan.refused[last.move] = true
  if last.move ~= "hard_drop" then plan.goal = nil end
end

---The start of a route as the game's moves: one step, or a whole run of drops, or all of it in a hurry.
---@param route Move[]
---@param is_hurried boolean
---@return string[]
local function first_moves(route, is_hurried)
  local moves = {}
  for index, step in ipairs(route) do
    local move = search.MOVES[step]
    local is_same_kind = (step == "down") == (route[1] == "down")
    if index > 1 and not (is_same_kind and (is_hurried or step == "down")) then break end
    -- A game that turns only one way gets there the long way round.
    if motion.TURNS[move] and not motion.action_for(move) then return index > 1 and moves or { "rotate_cw" } end
    moves[index] = move
  end
  return moves
end

---@param well Well
---@param plan Plan
---@param strength Strength
---@param is_hurried boolean
---@return string[]
local function decide(well, plan, strength, is_hurried)
  local route = plan.goal and search.route(well, well.piece, plan.goal)
  if not route then
    local choice = search.choose(well, strength, plan.refused)
    if choice and choice.holds then return { "hold" } end
    plan.goal = choice and choice.goal
    route = plan.goal and search.route(well, well.piece, plan.goal) or {}
  end
  -- A route at instant gravity counts on a fall after each move, and some rules give only one in a tick.
  local needs_each_fall = rules.auto_repeat.before_gravity and gravity.is_instant(well)
  if #route > 0 then return first_moves(route, is_hurried and not needs_each_fall) end
  if is_hurried and run.tick < plan.drop_due then return {} end
  if not motion.action_for("hard_drop") then return { "soft_drop" } end
  return plan.refused.hard_drop and { "soft_drop", "hard_drop" } or { "hard_drop" }
end

---The moves to make in this tick. Only `plan` is changed.
---@param well Well
---@param plan Plan
---@param strength Strength
---@return string[]
function driver.moves(well, plan, strength)
  local piece = well.piece
  if not piece then return {} end
  local is_hurried = gravity.pace(well) < HURRIED_PACE
  if plan.entry ~= well.entries then
    local ready = run.tick + amounts.ticks(piece.from_hold and strength.tap or strength.think)
    plan.entry, plan.goal, plan.refused, plan.last = well.entries, nil, {}, nil
    -- In a hurry it moves at once, but takes its usual time before it drops.
    plan.due, plan.drop_due = is_hurried and run.tick or ready, ready + amounts.ticks(USUAL_TAPS * strength.tap)
  end
  if run.tick < plan.due then return {} end

  learn(piece, plan)
  local moves = decide(well, plan, strength, is_hurried)
  plan.last = moves[1] and { move = moves[1], turn = piece.turn, x = piece.x }
  plan.due = run.tick + ((is_hurried or moves[1] == "soft_drop") and 0 or amounts.ticks(strength.tap))
  return moves
end

return driver
