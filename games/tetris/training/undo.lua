-- Takes pieces back. As each one is about to enter, it notes all that a lock can change.

local origins = require("play.origins")

local MOST_PIECES = 50
local FIELDS = { "held", "score", "lines", "pieces", "faults", "sent", "clears_in_a_row", "hard_clears_in_a_row" }

local undo = {}

---@generic T
---@param value T
---@return T
local function copy(value)
  if type(value) ~= "table" then return value end
  local twin = {}
  for key, item in pairs(value) do
    twin[key] = copy(item)
  end
  return twin
end

on("next_piece", function(e)
  local well = state.wells[e.player]
  if not well or well.piece or not well.queue[1] then return end
  local moment = { board = well.board:clone(), origins = origins.board(well):clone() }
  moment.deal = copy { queue = well.queue, rolls = well.rolls, dealer = well.memory.dealer }
  moment.names = copy(well.cell_origins.names)
  for _, field in ipairs(FIELDS) do
    moment[field] = well[field]
  end
  well.history = well.history or {}
  if #well.history > MOST_PIECES then table.remove(well.history, 1) end
  table.insert(well.history, moment)
end)

---Goes back to when this many pieces had locked, or as near to that as it remembers.
---@param well Well
---@param pieces integer
local function go_back(well, pieces)
  local history = well.history or {}
  local moment = table.remove(history)
  if not moment then return end
  while moment.pieces > pieces and history[1] do
    moment = table.remove(history)
  end
  for _, field in ipairs(FIELDS) do
    well[field] = moment[field]
  end
  well.board, well.cell_origins = moment.board, { board = moment.origins, names = moment.names }
  well.queue, well.rolls, well.memory.dealer = moment.deal.queue, moment.deal.rolls, moment.deal.dealer
  well.piece, well.collapse, well.notice, well.look_memory.party_began = nil, nil, nil, nil
  if well.player == 1 then state.score = well.score end
  emit("next_piece", { player = well.player })
end

---Takes back the last piece that locked.
---@param well Well
function undo.last_piece(well) go_back(well, well.pieces - 1) end

---Has the falling piece enter again.
---@param well Well
function undo.give_back(well) go_back(well, well.pieces) end

---@param well Well
function undo.forget(well) well.history = nil end

return undo
