-- What the keys do: shifting with auto-repeat, turning, dropping and holding.

local commands = require("play.commands")
local entry = require("play.entry")
local events = require("lib.events")
local amounts = require("play.amounts")
local gravity = require("play.gravity")
local motion = require("play.motion")

local NONE = {}

---Puts the piece in a new place, and restarts its lock delay if it has resets left.
---@param well Well
---@param to Place
---@param kick integer? which kick brought it there, if it was a turn
---@return boolean moved
local function put(well, to, kick)
  local piece = well.piece
  if not piece or not well.board:fits(piece.shape, to.turn, to.x, to.y) then return false end
  if (piece.landed or not well:fits(0, -1)) and piece.resets < rules.lock_resets then
    piece.landed, piece.resets = nil, piece.resets + 1
  end
  piece.turn, piece.x, piece.y, piece.kick = to.turn, to.x, to.y, kick
  gravity.note_depth(piece)
  gravity.update(well)
  return true
end

---@param well Well
---@param dx integer
---@return boolean moved
local function shift(well, dx)
  local piece = well.piece
  if not piece or not well:fits(dx, 0) then return false end
  local e = emit("shift", { player = well.player, dx = dx })
  return not e.cancel and put(well, { turn = piece.turn, x = piece.x + e.dx, y = piece.y })
end

---A held key waits a moment after a turn or a new piece, so that the piece doesn't fly off to the wall.
---@param well Well
local function cut_auto_repeat(well)
  local cut = well:options().das_cut_ms
  if cut > 0 then well.keys.cut_until = run.tick + amounts.ms_as_ticks(cut) end
end

---@param well Well
---@param steps integer
local function turn(well, steps)
  local piece = well.piece
  if not piece then return end
  local to, kick = motion.turned(well.board, piece, steps)
  if not to then return end
  local e = emit("turn", { player = well.player, steps = steps, turn = to.turn, x = to.x, y = to.y, kick = kick })
  -- The kicks of a half turn never make a mini spin into a full one.
  if not e.cancel and put(well, e, steps == 2 and 0 or kick) then cut_auto_repeat(well) end
end

---@param well Well
local function soft_drop(well)
  well.hover_until = 0
  if not well.piece then return end
  if emit("drop", { player = well.player, hard = false }).cancel then
    well.keys.dropping = nil
  elseif well.keys.dropping and well.keys.drop_due then
    return -- play/gravity.lua moves it, once the key has been held for long enough
  elseif well:fits(0, -1) then
    gravity.descend(well, 1, "soft")
    if well.keys.dropping then gravity.restart(well) end
  elseif rules.soft_drop.locks then
    emit("lock", { player = well.player })
  end
end

---@param well Well
local function hard_drop(well)
  if not well.piece or run.tick < well.guard_until then return end
  if emit("drop", { player = well.player, hard = true }).cancel then return end
  gravity.to_ground(well, "hard")
  emit("lock", { player = well.player })
end

local OTHER_MOVES = { soft_drop = soft_drop, hard_drop = hard_drop, hold = entry.hold }

---Makes a move once.
---@param well Well
---@param move string
local function make(well, move)
  if motion.SHIFTS[move] then
    shift(well, motion.SHIFTS[move])
  elseif motion.TURNS[move] then
    if motion.action_for(move) then turn(well, motion.TURNS[move]) end
  elseif OTHER_MOVES[move] then
    OTHER_MOVES[move](well)
  else
    error(("there is no move called %s: the moves are the keys of rules.controls"):format(move), 0)
  end
end

---Whether the soft drop's key is down, under rules where that stops left and right.
---@param well Well
---@return boolean
local function is_shifting_blocked(well)
  if not rules.soft_drop.alone then return false end
  for _, move in pairs(well.keys.down) do
    if move == "soft_drop" then return true end
  end
  return false
end

---@param well Well
local function stop_dropping(well)
  well.keys.dropping, well.keys.drop_due = nil, nil
  if well.piece then well.piece.held_rows = 0 end
  gravity.update(well)
end

---`charge` counts the ticks for which left or right has been held.
---@param well Well
---@param direction integer
local function start_shifting(well, direction)
  local keys = well.keys
  if is_shifting_blocked(well) then return stop_dropping(well) end
  if well.piece or rules.auto_repeat.charges_in_delays then keys.charge = -1 end
  if well.piece and not shift(well, direction) and rules.auto_repeat.charges_at_walls then
    keys.charge = amounts.ms_as_ticks(well:options().das_ms) - 1
  end
end

---@param well Well
local function auto_repeat(well)
  local keys = well.keys
  if keys.direction == 0 or not (well.piece or rules.auto_repeat.charges_in_delays) then return end
  if is_shifting_blocked(well) then return end
  local handling = well:options()
  local delay, is_cut = amounts.ms_as_ticks(handling.das_ms), run.tick < (keys.cut_until or 0)
  keys.charge = keys.charge + 1
  for _ = 1, well.board.width do
    if keys.charge < delay then return end
    if is_cut or not shift(well, keys.direction) then break end
    keys.charge = keys.charge - amounts.ms_as_ticks(handling.arr_ms)
  end
  -- Blocked, or with no piece to move: it stays ready for the next tick.
  keys.charge = delay - 1
end

---Some rules go by all the keys of a tick, whatever order they came in. There a shift waits for the rest.
---@param well Well
---@param direction integer
local function press_shift(well, direction)
  local keys = well.keys
  keys.direction = direction -- the later of left and right wins
  local must_wait = well.piece and (rules.auto_repeat.before_gravity or rules.soft_drop.alone)
  if not must_wait then return start_shifting(well, direction) end
  keys.shifts = keys.shifts or {}
  table.insert(keys.shifts, direction)
end

---@param well Well
local function make_waiting_shifts(well)
  local keys, shifts = well.keys, well.keys.shifts
  keys.shifts = nil
  for _, direction in ipairs(shifts or NONE) do
    start_shifting(well, direction)
  end
  if keys.direction ~= 0 and is_shifting_blocked(well) then stop_dropping(well) end
end

---A drop is part of gravity, so it waits wherever gravity does.
---@param well Well
---@param move string
local function press_drop(well, move)
  if not (well.piece and rules.auto_repeat.before_gravity) then return make(well, move) end
  well.keys.drops = well.keys.drops or {}
  table.insert(well.keys.drops, move)
end

---@param well Well
local function make_waiting_drops(well)
  local drops = well.keys.drops
  if not drops then return end
  well.keys.drops = nil
  for _, move in ipairs(drops) do
    if gravity.is_instant(well) then gravity.to_ground(well) end -- these rows are not the drop's to score
    make(well, move)
  end
end

---@param well Well
---@param action string
local function press_soft_drop(well, action)
  local keys, delay = well.keys, rules.soft_drop.delay
  if not rules.repeating[action] then
    keys.dropping, keys.drop_due = true, delay and run.tick + amounts.ticks(delay) or nil
  end
  press_drop(well, "soft_drop")
end

on("press", function(e)
  local well, move = state.wells[e.player], rules.controls[e.action]
  if not (move and well) or well.result then return end
  well.keys.down[e.action] = move
  if state.began then well.key_presses = well.key_presses + 1 end
  if well.piece and (motion.SHIFTS[move] or motion.TURNS[move] and motion.action_for(move)) then
    well.piece.presses = well.piece.presses + 1
  end
  if motion.SHIFTS[move] then return press_shift(well, motion.SHIFTS[move]) end
  if move == "soft_drop" then return press_soft_drop(well, e.action) end
  if move == "hard_drop" then return press_drop(well, move) end
  -- Only `before_gravity` lets a turn go ahead of a shift that was pressed first.
  if well.keys.shifts and not rules.auto_repeat.before_gravity then make_waiting_shifts(well) end
  make(well, move)
end)

on("release", function(e)
  local well = state.wells[e.player]
  if not well then return end
  local keys = well.keys
  local move = keys.down[e.action]
  keys.down[e.action] = nil
  if move == "soft_drop" then
    stop_dropping(well)
  elseif motion.SHIFTS[move] == keys.direction then
    keys.direction = 0
    for _, other in pairs(keys.down) do
      if motion.SHIFTS[other] then
        keys.direction, keys.charge = motion.SHIFTS[other], -1
      end
    end
  end
end)

on("entered", function(e) cut_auto_repeat(state.wells[e.player]) end)

events.player_command("move", function(well, e) make(well, e.move) end)

-- Gravity's timer fires before the tick does, and must not overtake a shift that was pressed.
events.prepare("fall", function(e)
  local well = state.wells[e.player]
  if well then make_waiting_shifts(well) end
end)

---@param well Well
local function repeat_other_moves(well)
  local handling = well:options()
  for action, repeats in pairs(rules.repeating) do
    local move = well.keys.down[action]
    if repeats and move and not motion.SHIFTS[move] and not input.pressed(action, well.player) then
      if input.repeated(action, handling.das_ms / 1000, handling.arr_ms / 1000, well.player) then make(well, move) end
    end
  end
end

commands.each_tick(function(well)
  make_waiting_shifts(well)
  auto_repeat(well)
  if not well.is_bot and next(rules.repeating) then repeat_other_moves(well) end
  make_waiting_drops(well)
  gravity.tick(well)
end)
