-- Finesse faults: presses beyond the fewest that reach the same place. A tap, a turn and a key held
-- until the piece stops are one press each. Drops are free, and tucks and spins are not judged.

local gravity = require("play.gravity")
local motion = require("play.motion")

local finesse = {}

---Every place that one press leads to.
---@param board Board
---@param from Placed
---@param settle fun(placed: Placed): Placed what gravity does after each step
---@return Placed[]
local function one_press_from(board, from, settle)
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
  for move, steps in pairs(motion.TURNS) do
    local turned = motion.action_for(move) and motion.turned(board, from, steps)
    if turned then table.insert(places, settle(turned)) end
  end
  return places
end

---The faults made with the falling piece, if it locks where it is.
---@param well Well
---@return integer
function finesse.faults(well)
  local board, piece, is_instant = well.board, well.piece, gravity.is_instant(well)
  if not piece or not piece.start then return 0 end
  local function settle(placed) return is_instant and motion.dropped(board, placed) or placed end

  local goal, seen = motion.footprint(piece), {}
  local reached = { settle(motion.at(piece, piece.start.turn, piece.start.x, piece.start.y)) }
  for presses = 0, piece.presses - 1 do
    local further = {}
    for _, placed in ipairs(reached) do
      local key = (placed.y * 100 + placed.x) * 10 + placed.turn
      if not seen[key] then
        seen[key] = true
        if motion.footprint(motion.dropped(board, placed)) == goal then return piece.presses - presses end
        local places = presses + 1 < piece.presses and one_press_from(board, placed, settle) or {}
        table.move(places, 1, #places, #further + 1, further)
      end
    end
    reached = further
  end
  return 0
end

return finesse
