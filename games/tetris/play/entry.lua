-- The countdown, the queue, the hold, and the entry of each piece.

local commands = require("play.commands")
local events = require("lib.events")
local amounts = require("play.amounts")
local gravity = require("play.gravity")
local motion = require("play.motion")
local origins = require("play.origins")
local parts = require("play.parts")
local score = require("play.score")

local QUEUE_LENGTH = 7

local entry = {}

---@param name any
---@return string
local function known(name)
  if parts.kinds[name] then return name end
  error(("there is no piece called %s: the pieces are %s"):format(name, table.concat(parts.names, ", ")), 0)
end

---Forgets pieces that an edit has taken out of the game.
---@param well Well
local function change_deck(well)
  well.deck, well.memory.dealer = parts.deck, {}
  for index = #well.queue, 1, -1 do
    if not parts.kinds[well.queue[index]] then table.remove(well.queue, index) end
  end
  if not parts.kinds[well.held] then well.held = nil end
end

---@param well Well
local function fill_queue(well)
  if well.deck ~= parts.deck then change_deck(well) end
  while #well.queue < QUEUE_LENGTH and not well.has_set_queue do
    local name = parts.dealer.deal(parts.names, well.memory.dealer, well:dice("deal"))
    local deal = emit("deal", { player = well.player, name = name })
    if deal.cancel then return end
    table.insert(well.queue, known(deal.name))
  end
end

---@param well Well
---@return string?
local function take_next(well)
  fill_queue(well)
  local name = table.remove(well.queue, 1)
  fill_queue(well)
  return name
end

---A turn key that is already held turns the piece as it enters, with no kick.
---@param well Well
---@param placed Placed
---@return Placed
local function turned_early(well, placed)
  for _, move in pairs(well.keys.down) do
    if motion.TURNS[move] and motion.action_for(move) then
      local turned, kick = motion.turned(well.board, placed, motion.TURNS[move])
      if turned and kick == 0 then return turned end
    end
  end
  return placed
end

---@param well Well
---@param name string
---@param from_hold boolean
local function enter(well, name, from_hold)
  local kind = parts.kinds[known(name)]
  local turn = parts.rotation.random_turn and well:dice("turn"):int(kind.shape.turns) or 1
  local placed = motion.entering(well, name, turn)
  if rules.entry_turn then placed = turned_early(well, placed) end
  local e = emit("enter", { player = well.player, name = name, turn = placed.turn, x = placed.x, y = placed.y })
  if e.cancel or well.result then return end

  local piece = motion.at(placed, e.turn, e.x, e.y) --[[@as Piece]]
  piece.tag, piece.spins, piece.from_hold = well:tag(kind.colour), kind.spins, from_hold
  piece.lowest, piece.resets, piece.presses, piece.soft_rows, piece.held_rows = e.y, 0, 0, 0, 0
  well.piece, well.entries = piece, well.entries + 1
  well.keys.dropping = rules.soft_drop.carries_over and well.keys.dropping or nil
  if rules.top_out.enters_overlapping and not well:fits(0, 0) then emit("lose", { player = well.player }) end
  if rules.entry_drop and well:fits(0, -1) then gravity.descend(well, 1) end
  piece.start = { turn = piece.turn, x = piece.x, y = piece.y }
  gravity.restart(well)
  if well.piece == piece then emit("entered", { player = well.player, name = name }) end
end

---Brings the next piece after a wait, or at once if there is none.
---@param well Well
---@param seconds number
function entry.after(well, seconds)
  timer.cancel(well.entry_timer)
  well.entry_timer = seconds > 0 and timer.after(seconds, "next_piece", { player = well.player }) or nil
  if seconds == 0 then emit("next_piece", { player = well.player }) end
end

---Swaps the falling piece with the held one, once for each piece.
---@param well Well
function entry.hold(well)
  local piece = well.piece
  if not piece or piece.from_hold or not (well.held or well.queue[1]) then return end
  if emit("hold", { player = well.player, name = piece.name }).cancel then return end
  fill_queue(well)
  local name = well.held or take_next(well)
  well.piece, well.held = nil, parts.kinds[piece.name] and piece.name
  if name then enter(well, name, true) end
end

events.player_command("next_piece", function(well)
  score.update_level(well)
  local name = not well.piece and take_next(well)
  if name then enter(well, name, false) end
end)

events.player_command("arrange", function(well, e)
  local board, rows = blocks.board(well.board.width, well.board.height), e.rows or {}
  for y = 1, math.min(#rows, board.height) do
    for x, letter in rows[#rows + 1 - y]:sub(1, board.width):gmatch("()([^. ])") do
      board:set(x, y, parts.kinds[letter] and well:tag(parts.kinds[letter].colour) or 1)
    end
  end
  well.board, well.collapse = board, nil
  origins.reset(well)
  if not e.queue then return well:lift_piece() end
  well.piece, well.held, well.queue, well.has_set_queue = nil, nil, {}, true
  well.clears_in_a_row, well.hard_clears_in_a_row = 0, 0
  for index, name in ipairs(e.queue) do
    well.queue[index] = known(name)
  end
end)

-- This comes late, so that the `start` of a mode or mod has had its turn before anything is dealt.
on("start", function()
  for _, well in ipairs(state.wells) do
    fill_queue(well)
  end
  timer.after(rules.countdown, "countdown_over")
  if rules.countdown == 0 then emit("go") end
end, events.OBEY)

on("countdown_over", function()
  if not state.began then emit("go") end
end)

on("go", function()
  state.began = run.tick
  for _, well in ipairs(state.wells) do
    well.hover_until = run.tick + amounts.ticks(rules.first_wait)
    entry.after(well, 0)
  end
end)

-- A well is never left without a piece, whether a mod cancelled one or took one away.
commands.each_tick(function(well)
  fill_queue(well)
  if state.began and not well.piece and well.queue[1] and not timer.left(well.entry_timer) then entry.after(well, 0) end
end)

return entry
