-- Finesse faults: presses beyond the fewest that reach the same place. A tap, a turn and a key held
-- until the piece stops are one press each. Drops are free, and tucks and spins are not judged.

local gravity = require("play.gravity")
local motion = require("play.motion")
local shapes = require("play.shapes")

local finesse = {}

---Every place that one press leads to.
---@param board Board
---@param from Placed
---@param turnings integer[] the steps of each turn that has a key
---@param settle fun(placed: Placed): Placed what gravity does after each step
---@return Placed[]
local function one_press_from(board, from, turnings, settle)
  local places = {}
  for _, dx in ipairs { -1, 1 } do
    local step, last = motion.moved(board, from, dx, 0), nil
    if step then table.insert(places, settle(step)) end
    while step do
      last = settle(step)
      step = motion.moved(board, last, dx, 0)
    end
    places[#places + 1] = last
  end
  for _, steps in ipairs(turnings) do
    local turned = motion.turned(board, from, steps)
    if turned then table.insert(places, settle(turned)) end
  end
  return places
end

---Gives a test of whether a drop from some place ends on the cells that `piece` covers.
---@param board Board
---@param piece Piece
---@return fun(placed: Placed): boolean
local function aim_at(board, piece)
  local goal, extents = motion.footprint(piece), { [piece.turn] = shapes.extent(piece.shape, piece.turn) }
  local left, right = piece.x + extents[piece.turn].left, piece.x + extents[piece.turn].right
  return function(placed)
    local extent = extents[placed.turn] or shapes.extent(piece.shape, placed.turn)
    extents[placed.turn] = extent
    local is_above = placed.x + extent.left == left and placed.x + extent.right == right
    return is_above and motion.footprint(motion.dropped(board, placed)) == goal
  end
end

---The faults made with the falling piece, if it locks where it is.
---@param well Well
---@return integer
function finesse.faults(well)
  local board, piece, is_instant = well.board, well.piece, gravity.is_instant(well)
  if not piece or not piece.start or piece.presses == 0 then return 0 end
  local function settle(placed) return is_instant and motion.dropped(board, placed) or placed end
  local turnings = {}
  for move, steps in pairs(motion.TURNS) do
    if motion.action_for(move) then table.insert(turnings, steps) end
  end

  local is_on_target, seen = aim_at(board, piece), {}
  local reached = { settle(motion.at(piece, piece.start.turn, piece.start.x, piece.start.y)) }
  for presses = 0, piece.presses - 1 do
    local further = {}
    for _, placed in ipairs(reached) do
      local key = (placed.y * 100 + placed.x) * 10 + placed.turn
      if not seen[key] then
        seen[key] = true
        if is_on_target(placed) then return piece.presses - presses end
        local places = presses + 1 < piece.presses and one_press_from(board, placed, turnings, settle) or {}
        table.move(places, 1, #places, #further + 1, further)
      end
    end
    reached = further
  end
  return 0
end

return finesse
