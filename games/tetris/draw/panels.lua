-- The layers around the well: the hold, the next pieces, the figures and the keys.

local callouts = require("draw.callouts")
local crowded = require("draw.crowded")
local figures = require("draw.figures")
local help = require("draw.help")
local miniature = require("draw.miniature")
local motion = require("play.motion")
local paint = require("draw.paint")
local seat = require("draw.seat")

local TOP, BOTTOM, MARGIN, GAP = 32, 354, 8, 9
local HOLD_HEIGHT, NEXT_HEIGHT = 54, 172
local SMALL_WIDTH, KEYS_WIDTH = 120, 96

local panels = {}

---@param well Well
---@return integer left where the room on that hand of the well ends
---@return integer right where the room on the other begins
---@return integer room how wide each is
local function sides(well)
  local view = well.view
  return view.x - GAP, view.x + view.width + GAP, #state.wells > 1 and view.side or view.x - GAP - MARGIN
end

---The width of the plates for the hold and the next pieces.
---@param room integer
---@return integer
local function piece_width(room) return math.min(room, room >= 200 and 84 or 72) end

---The free corner beyond the next pieces, for a look's own panel. A wide well or a second one leaves none.
---@param well Well
---@param least integer? the width that the panel needs
---@return integer? x
---@return integer y
---@return integer width
function panels.corner(well, least)
  local _, right, room = sides(well)
  local width = room - piece_width(room) - 6
  return width >= (least or 130) and right + room - width or nil, TOP, width
end

---@param well Well
function panels.previews(well)
  if well.view.is_crowded then return crowded.previews(well) end
  local left, right, room = sides(well)
  local width = piece_width(room)
  if motion.action_for("hold") and not well.has_no_hold then
    local is_spent = well.piece and well.piece.from_hold
    paint.plate(left - width, TOP, width, HOLD_HEIGHT, "Hold")
    miniature(well.held, left - width, TOP + 16, width, HOLD_HEIGHT - 18, is_spent and well:colour(1) or nil)
  end
  local count = math.floor(options.previews)
  if well.has_set_queue then count = math.min(count, math.max(1, #well.queue)) end
  if count == 0 then return end
  local each = math.min(48, (NEXT_HEIGHT - 20) // count)
  paint.plate(right, TOP, width, 20 + count * each, "Next")
  for index = 1, count do
    miniature(well.queue[index], right, TOP + 16 + (index - 1) * each, width, each)
  end
end

---@param well Well
function panels.hud(well)
  if well.view.is_crowded then return crowded.hud(well) end
  local shown, left, right, room = well:ask_status(), sides(well)
  local large, small = figures.choose(shown.rows, room >= 160 and 5 or 3)
  local small_width = math.min(SMALL_WIDTH, room)
  figures.draw_large(large, right, BOTTOM, room)
  local small_top = figures.draw_small(small, left - small_width, BOTTOM, small_width)
  callouts.notice(well, left, TOP + HOLD_HEIGHT + 12, room)
  callouts.streaks(well, left, TOP + HOLD_HEIGHT + (room >= 160 and 84 or 72), room >= 160)
  if #state.wells > 1 then
    seat.draw_name(well, left - room, TOP - 14, room + 50)
    seat.draw_rounds(well, right, TOP - (rules.rounds_to_win > 7 and 20 or 12), 7)
  end
  local keys_bottom = state.grid_editor and BOTTOM - 18 or BOTTOM -- the editor has a tag in that corner
  if room >= SMALL_WIDTH + KEYS_WIDTH + 6 then
    help.draw(well, shown.keys, left - SMALL_WIDTH - 6 - KEYS_WIDTH, keys_bottom, KEYS_WIDTH)
  elseif room >= KEYS_WIDTH and #state.wells == 1 then
    help.draw(well, shown.keys, left - room, math.min(keys_bottom, small_top - (small[1] and 4 or 0)), KEYS_WIDTH)
  else
    help.draw_inside(well, shown.keys)
  end
end

return panels
