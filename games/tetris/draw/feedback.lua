-- The game's answer to each event: flashes, trails, shards and words. None of it changes the play.

local effects = require("lib.effects")
local events = require("lib.events")
local motion = require("play.motion")
local parts = require("play.parts")

local PIECES_WITH_HELP = 8 -- after these, the keys for moving fade from the screen

---Handles an event, unless it was cancelled or the rules have no effects.
---@param event string
---@param show fun(well: Well, e: any)
local function answer(event, show)
  ---@param e PlayerEvent
  local function handler(e)
    local well = state.wells[e.player]
    if rules.effects and well and not well.result and not e.cancel then show(well, e) end
  end
  on(event, handler, events.OBEY - 1)
end

answer("dropped", function(well, e)
  local view, piece = well.view, well.piece
  if not (e.hard and piece) then return end
  local extent = motion.extent(piece)
  local x, y = view:corner(piece.x + extent.left, piece.y + extent.top)
  local height = math.max(0, math.min(e.rows * view.cell, y - view.y))
  effects.trail(x, y - height, extent.width * view.cell, height, well:colour(piece.tag))
  well.look_memory.thud = { born = run.tick, pixels = 2 }
end)

answer("clear", function(well, e)
  local view, rows = well.view, { table.unpack(e.rows) }
  table.sort(rows)
  well.collapse = { rows = rows, born = run.tick }
  local height = 0
  for index, row in ipairs(rows) do
    local x, y = view:corner(1, row)
    local colour = well:colour(well.board:get(row % well.board.width + 1, row) or 1)
    effects.shards(x, y, view.width, view.cell, colour)
    height = height + view.cell
    -- Rows that touch collapse as one.
    if rows[index + 1] ~= row + 1 then
      effects.collapse(x, y, view.width, height, colour)
      effects.flash(x, y, view.width, height)
      height = 0
    end
  end
end)

---How much of an occasion a lock is, from 0 to 1, and its colour.
---@param lock LockedEvent
---@return number
---@return string
local function weigh(lock)
  if lock.all_clear then return 1, "yellow" end
  if lock.spin then return lock.spin == "spin" and 0.55 + 0.15 * math.min(3, lock.lines) or 0.4, "purple" end
  if lock.lines >= 4 then return 1, "cyan" end
  return math.min(0.9, 0.1 * (lock.lines + lock.combo)), lock.combo > 1 and "orange" or "accent"
end

---@param well Well
---@param lock LockedEvent
---@param colour string
local function name_the_clear(well, lock, colour)
  local lines = { lock.title }
  if parts.scoring.has_streaks and lock.back_to_back then table.insert(lines, "Back to back") end
  if well.level > lock.level then table.insert(lines, "Level " .. well.level) end
  well.notice = { lines = lines, born = run.tick, colour = colour, is_large = lock.lines >= 4 or lock.spin ~= nil }
end

answer("locked", function(well, e)
  local view = well.view
  well.look_memory.last_lock = { born = run.tick, cells = e.lines == 0 and e.cells or {} }
  if not e.title then return end
  local weight, colour = weigh(e)
  name_the_clear(well, e, colour)
  well.look_memory.flare = { born = run.tick, weight = weight, colour = colour, row = e.row }
  well.look_memory.thud = { born = run.tick, pixels = 2 + math.floor(5 * weight) }
  if e.all_clear then well.look_memory.party_began = run.tick end

  local _, y = view:corner(1, math.min(e.row + 2, well.height - 2))
  if e.points > 0 then effects.float("+" .. e.points, view.x + view.width // 2, y, rules.palette.text) end
  if (e.lines >= 4 or e.spin) and not well.is_bot then effects.shake(3) end
  if not e.spin then return end
  local middle_x, middle_y = view:corner(e.cells[2].x + 0.5, e.cells[2].y - 0.5)
  effects.ripple(middle_x, middle_y, 3 * view.cell, "#ffffff")
  effects.ripple(middle_x, middle_y, 5 * view.cell, rules.palette.purple)
end)

answer("attack", function(well, e)
  local target, lines = state.wells[e.target], e.lines - well:rows_waiting()
  if not target or lines <= 0 then return end
  local from, to = well.view, target.view
  local x, y = from:corner(well.board.width / 2 + 1, math.min(well:stack_height() + 1, well.height))
  effects.add {
    kind = "attack",
    seconds = 0.4,
    x = x,
    y = y,
    to_x = to.x - 4,
    to_y = to.y + to.height - 8,
    radius = 3 + math.min(lines, 6),
    colour = "orange",
  }
end)

answer("garbage", function(well)
  if state.began and not well.is_bot then effects.shake(2) end
end)

answer("lose", function() effects.shake(5) end)

on("locked", function(e)
  local well = state.wells[e.player]
  if well.pieces >= PIECES_WITH_HELP then well.look_memory.learnt_keys = well.look_memory.learnt_keys or run.tick end
end)

events.player_command("announce", function(well, e) well.notice = { lines = { e.text, e.detail }, born = run.tick } end)
