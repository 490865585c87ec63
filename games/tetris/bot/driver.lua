-- Steers a piece to the place that the search chose. It finds its route afresh before each move, so
-- gravity, garbage and mods can't leave it following an old one.

local amounts = require("play.amounts")
local finesse = require("play.finesse")
local gravity = require("play.gravity")
local motion = require("play.motion")
local planner = require("bot.planner")
local search = require("bot.search")

-- When a row takes less than this many seconds, there is no time to pause between moves.
local HURRIED_PACE = 0.06
local USUAL_TAPS = 3
local LONGEST_HOLD = 2 -- seconds, in case a mod refuses the shift
local AT_A_GLANCE = { think = 0, tap = 0, lookahead = 0, breadth = 1, holds = false, greedy = false }

local driver = {}

---@class Plan
---@field entry integer? which piece it is for
---@field due integer? the tick of the next move
---@field drop_due integer?
---@field goal Place?
---@field thought Thought? the planner's, while it thinks
---@field goal_after_hold Place?
---@field has_keys boolean? it plays by pressing keys, as the demo does
---@field presses Press[]? those that are still to be made
---@field held_until integer? the first of them is being held
---@field sliding string? the action that the demo has down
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
  if last.move == "hard_drop" then return end
  plan.goal, plan.presses, plan.held_until = nil, nil, nil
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

---Where the piece should go: where a mode advises, or else where one of the two searches finds best.
---While the planner is still at work, `plan.thought` is set.
---@param well Well
---@param plan Plan
---@param strength Strength
---@param is_hurried boolean
---@return Choice?
local function choose(well, plan, strength, is_hurried)
  local piece = well.piece --[[@as Piece]]
  local advice = well.advised_place
  if advice and advice.name ~= piece.name and not (piece.from_hold or plan.refused.hold) then
    return { from = piece, goal = advice, holds = true }
  end
  if advice and advice.name == piece.name and not next(plan.refused) and search.route(well, piece, advice) then
    return { from = piece, goal = advice }
  end
  if not planner.suits(well, strength) then return search.choose(well, strength, plan.refused) end

  plan.thought = plan.thought or planner.begin(well, strength, plan.refused, is_hurried)
  if not planner.think(well, plan.thought, strength, plan.refused) then return nil end
  local choice = plan.thought.choice
  plan.thought, plan.goal_after_hold = nil, choice and choice.holds and choice.goal or nil
  if choice and (choice.holds or search.route(well, piece, choice.goal)) then return choice end
  return search.choose(well, AT_A_GLANCE, plan.refused)
end

---Takes the next of the presses that a player with perfect finesse would make.
---@param well Well
---@param plan Plan
---@return string[]? moves none while a key is being held
local function next_press(well, plan)
  local press = plan.presses and plan.presses[1]
  if not press then return nil end
  if press.is_held then
    plan.held_until = plan.held_until or run.tick + amounts.ticks(LONGEST_HOLD)
    if well:fits(motion.SHIFTS[press.move], 0) and run.tick < plan.held_until then return {} end
  end
  plan.held_until = nil
  table.remove(plan.presses, 1)
  return press.is_held and {} or { press.move }
end

---@param well Well
---@param plan Plan
---@param strength Strength
---@param is_hurried boolean
---@return string[]
local function decide(well, plan, strength, is_hurried)
  local route = plan.goal and search.route(well, well.piece, plan.goal)
  if not route then
    local choice = choose(well, plan, strength, is_hurried)
    if plan.thought then return {} end
    if choice and choice.holds then return { "hold" } end
    plan.goal = choice and choice.goal
    route = plan.goal and search.route(well, well.piece, plan.goal) or {}
  end
  if plan.goal and plan.has_keys and strength.finesse and not is_hurried and well.piece.presses == 0 then
    plan.presses = plan.presses or finesse.presses(well, plan.goal)
  end
  local pressed = next_press(well, plan)
  if pressed then return pressed end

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
    plan.entry, plan.goal, plan.refused = well.entries, piece.from_hold and plan.goal_after_hold or nil, {}
    plan.last, plan.thought, plan.goal_after_hold, plan.presses, plan.held_until = nil, nil, nil, nil, nil
    -- In a hurry it moves at once, but takes its usual time before it drops.
    plan.due, plan.drop_due = is_hurried and run.tick or ready, ready + amounts.ticks(USUAL_TAPS * strength.tap)
  end
  if run.tick < plan.due then return {} end

  learn(piece, plan)
  local moves = decide(well, plan, strength, is_hurried)
  plan.last = moves[1] and { move = moves[1], turn = piece.turn, x = piece.x }
  plan.due = run.tick + ((is_hurried or not moves[1] or moves[1] == "soft_drop") and 0 or amounts.ticks(strength.tap))
  return moves
end

---The move whose key should be held down in this tick, if any.
---@param well Well
---@param plan Plan
---@return string?
function driver.held_move(well, plan)
  if well.piece and plan.held_until then return plan.presses[1].move end
end

return driver
