-- A solution is a list of steps, each of which says where one piece goes.

local motion = require("play.motion")
local parts = require("play.parts")

local MIRRORED = { J = "L", L = "J", S = "Z", Z = "S" }
local BAG = 7

local solution = {}

---@class Step
---@field name string
---@field turn integer 1 as it enters, then clockwise
---@field column integer its leftmost
---@field row integer its lowest, once the earlier steps have cleared their lines

---A step that has been walked through.
---@class PlannedStep: Placed
---@field clears boolean

---@param placed Placed
---@return Step
function solution.step_of(placed)
  local extent = motion.extent(placed)
  return { name = placed.name, turn = placed.turn, column = placed.x + extent.left, row = placed.y + extent.bottom }
end

---@param step Step
---@return Placed?
function solution.place_of(step)
  local kind = parts.kinds[step.name]
  if not kind then return nil end
  local turn = (step.turn - 1) % kind.shape.turns + 1
  local extent = kind.extents[turn]
  return {
    name = step.name,
    shape = kind.shape,
    turn = turn,
    x = step.column - extent.left,
    y = step.row - extent.bottom,
  }
end

---Makes a step on the board, if a piece can get there.
---@param well Well
---@param board Board
---@param step Step
---@return PlannedStep?
local function make(well, board, step)
  local to = solution.place_of(step) --[[@as PlannedStep?]]
  if not to then return nil end
  local from, movement = motion.entering(well, step.name, 1), { half = motion.action_for("rotate_180") ~= nil }
  if not board:route(from.shape, from.turn, from.x, from.y, to, movement) then return nil end
  board:place(to.shape, to.turn, to.x, to.y)
  to.clears = #board:clear_lines() > 0
  return to
end

---Walks through the steps from the well's stack. It gives nil if one can't be made, as under other kicks.
---@param well Well
---@param steps Step[]
---@return PlannedStep[]?
function solution.plan(well, steps)
  local board, plan = well.board:clone(), {}
  for index, step in ipairs(steps) do
    plan[index] = make(well, board, step)
    if not plan[index] then return nil end
  end
  return plan
end

---Where in the plan a piece belongs. Until the next clear, the order is free.
---@param plan PlannedStep[]
---@param placed Placed
---@return integer?
function solution.find(plan, placed)
  local footprint = motion.footprint(placed)
  for index, step in ipairs(plan) do
    if step.clears and index > 1 then return nil end
    if motion.footprint(step) == footprint then return index end
    if step.clears then return nil end
  end
end

---The same steps in another order in which they can be built, with each piece kept to its bag.
---@param well Well
---@param steps Step[]
---@param dice Stream
---@return Step[]
function solution.shuffled(well, steps, dice)
  local order = { table.unpack(steps) }
  for _ = 1, 3 do
    local board = well.board:clone()
    for index = 1, #order - 1 do
      if index % BAG ~= 0 and dice:int(3) > 1 then
        local trial = board:clone()
        local first = make(well, trial, order[index + 1])
        local second = first and not first.clears and make(well, trial, order[index])
        if second and not second.clears then
          order[index], order[index + 1] = order[index + 1], order[index]
        end
      end
      local made = make(well, board, order[index])
      if not made or made.clears then break end
    end
  end
  return order
end

---A puzzle as it would look in a mirror.
---@param puzzle Puzzle
---@return Puzzle
function solution.mirrored(puzzle)
  local image = { title = puzzle.title, tip = puzzle.tip, lines = puzzle.lines, by = puzzle.by }
  image.rows, image.queue, image.solution = {}, {}, {}
  for index, row in ipairs(puzzle.rows) do
    image.rows[index] = row:reverse():gsub("%a", MIRRORED)
  end
  for index, name in ipairs(puzzle.queue) do
    image.queue[index] = MIRRORED[name] or name
  end
  for index, step in ipairs(puzzle.solution or {}) do
    local column = #puzzle.rows[1] + 2 - step.column - motion.extent(solution.place_of(step) --[[@as Placed]]).width
    image.solution[index] =
      { name = MIRRORED[step.name] or step.name, turn = (5 - step.turn) % 4 + 1, column = column, row = step.row }
  end
  return image
end

return solution
