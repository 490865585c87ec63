-- Plays one puzzle at a time, with undo, retry and hints. It emits `solved` when the lines are cleared.

local files = require("training.files")
local guide = require("training.guide")
local solution = require("training.solution")
local undo = require("training.undo")
require("training.copying")
require("training.setting")

local FEWEST_ROWS, HEADROOM = 12, 5 -- a low puzzle gets a short well, and so large cells
local RETRY_SECONDS = 1.5

local tries = {}

action("undo", { "U", "pad:righttrigger", title = "Undo" })
action("retry", { "R", "pad:back", title = "Retry" })
action("show_hint", { "H", "pad:rightstick", title = "Hint" })

---@class Try
---@field puzzle Puzzle
---@field plan PlannedStep[]? its solution, if it has one that works
---@field pieces_before integer
---@field locks { placed: Placed, lines: integer }[] those that have been undone may linger at its end
---@field slips integer retries, undos and pieces given back
---@field is_hinted boolean?
---@field is_solved boolean?
---@field retry_timer integer?

---@class State
---@field try Try? in the modes for training

---The locks that stand.
---@param try Try
---@return { placed: Placed, lines: integer }[]
local function locks_of(try) return { table.unpack(try.locks, 1, state.wells[1].pieces - try.pieces_before) } end

---@param try Try
---@return integer
local function lines_left(try)
  local left = try.puzzle.lines --[[@as integer]]
  for _, lock in ipairs(locks_of(try)) do
    left = left - lock.lines
  end
  return math.max(0, left)
end

---What is left of the plan, or nil if the player has left it.
---@param try Try
---@return PlannedStep[]?
function tries.steps_left(try)
  if not try.plan then return nil end
  local left = { table.unpack(try.plan) }
  for _, lock in ipairs(locks_of(try)) do
    local index = solution.find(left, lock.placed)
    if not index then return nil end
    table.remove(left, index)
  end
  return left
end

---The steps that the player has made.
---@param try Try
---@return Step[]
function tries.steps_made(try)
  local steps = {}
  for index, lock in ipairs(locks_of(try)) do
    steps[index] = solution.step_of(lock.placed)
  end
  return steps
end

---Sets out a puzzle's stack and pieces, in a well of its size.
---@param puzzle Puzzle
function tries.set_out(puzzle)
  local well = state.wells[1]
  well:resize(#puzzle.rows[1], math.max(puzzle.deals_on and 20 or FEWEST_ROWS, #puzzle.rows + HEADROOM))
  emit("arrange", { rows = puzzle.rows, queue = puzzle.queue })
  well.held, well.has_no_hold, well.has_set_queue = puzzle.held, not puzzle.may_hold, not puzzle.deals_on or nil
  well.notice, well.look_memory.party_began, well.advised_place, well.memory.dealer = nil, nil, nil, {}
  undo.forget(well)
end

---@param try Try
local function start_over(try)
  timer.cancel(try.retry_timer)
  tries.set_out(try.puzzle)
  try.pieces_before, try.locks, try.retry_timer = state.wells[1].pieces, {}, nil
end

---Leaves the well empty and still.
function tries.stop()
  timer.cancel(state.try and state.try.retry_timer)
  state.try = nil
  emit("arrange", { rows = {}, queue = {} })
end

---@param puzzle Puzzle
function tries.begin(puzzle)
  tries.stop()
  state.try = { puzzle = puzzle, pieces_before = 0, locks = {}, slips = 0 }
  start_over(state.try)
  state.try.plan = puzzle.solution and puzzle.solution[1] and solution.plan(state.wells[1], puzzle.solution)
end

local function stand_still()
  local well = state.wells[1]
  well.piece, well.queue, well.has_set_queue, well.advised_place = nil, {}, true, nil
end

---@param try Try
local function fail(try)
  stand_still()
  try.retry_timer = try.retry_timer or timer.after(RETRY_SECONDS, "try_again")
  emit("announce", { text = "Not quite" })
end

on("try_again", function()
  if not state.try then return end
  state.try.slips = state.try.slips + 1
  start_over(state.try)
end)

on("hold", function(e) e.cancel = e.cancel or state.wells[1].has_no_hold end)

on("entered", function()
  local left = state.try and tries.steps_left(state.try)
  state.wells[1].advised_place = left and left[1]
end)

on("placed", function(e)
  local try, piece = state.try, e.piece
  if not try then return end
  local placed = { name = piece.name, shape = piece.shape, turn = piece.turn, x = piece.x, y = piece.y }
  try.locks[state.wells[1].pieces - try.pieces_before] = { placed = placed, lines = 0 }
end)

on("locked", function(e)
  local try, well = state.try, state.wells[1]
  local lock = try and try.locks[well.pieces - try.pieces_before]
  if not (try and lock) then return end
  lock.lines = files.lines_that_count(try.puzzle, e)
  if lines_left(try) == 0 then
    try.is_solved = true
    stand_still()
    emit("solved")
  elseif not well.queue[1] and well.held then
    well.queue, well.held = { well.held }, nil
  elseif not well.queue[1] then
    fail(try)
  end
end, 200)

on("lose", function(e)
  e.cancel = true
  if state.try and not state.try.is_solved then fail(state.try) end
end)

---@type table<string, fun(try: Try, well: Well)>
local KEYS = {}

function KEYS.retry() emit("try_again") end

function KEYS.undo(try, well)
  timer.cancel(try.retry_timer)
  try.slips, try.retry_timer = try.slips + 1, nil
  well.has_set_queue = not try.puzzle.deals_on or nil
  undo.last_piece(well)
end

-- A hint takes back as many pieces as it must, to be on the way to the solution again.
function KEYS.show_hint(try, well)
  if not try.plan then return end
  try.is_hinted = true
  for _ = 1, #locks_of(try) do
    if not tries.steps_left(try) then KEYS.undo(try, well) end
  end
end

on("press", function(e)
  local try = state.try
  if KEYS[e.action] and try and not try.is_solved then KEYS[e.action](try, state.wells[1]) end
end)

on("status", function(e)
  if not state.try then return end
  table.insert(e.rows, { label = "Lines left", figure = lines_left(state.try), large = true })
  table.insert(e.keys, { "Undo", "undo" })
  table.insert(e.keys, { "Retry", "retry" })
  if state.try.plan then table.insert(e.keys, { "Hint", "show_hint" }) end
end)

local draw_ghost = rules.draw.ghost
function rules.draw.ghost(well)
  if state.try and state.try.is_hinted and well.advised_place then guide.outline(well, well.advised_place, true) end
  draw_ghost(well)
end

local draw_hud = rules.draw.hud
function rules.draw.hud(well)
  draw_hud(well)
  local puzzle = state.try and state.try.puzzle
  if puzzle then
    guide.card(well, puzzle.title, { { files.goal_of(puzzle), "text" }, puzzle.tip and { puzzle.tip, "faint" } })
  end
end

return tries
