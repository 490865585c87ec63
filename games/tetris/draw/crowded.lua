-- The layers around each of three or four wells, where there is no room for panels on either hand.

local callouts = require("draw.callouts")
local figures = require("draw.figures")
local help = require("draw.help")
local miniature = require("draw.miniature")
local motion = require("play.motion")
local paint = require("draw.paint")
local seat = require("draw.seat")
local status = require("lib.status")

local GAP, PIECE_HEIGHT, ROW_HEIGHT = 4, 22, 12

local crowded = {}

---@param well Well
function crowded.previews(well)
  local view = well.view
  local x, y = view.x + view.width + GAP, view.y
  local count = math.min(math.floor(options.previews), #well.queue)
  if count > 0 then paint.plate(x, y, view.side, count * PIECE_HEIGHT) end
  for index = 1, count do
    miniature(well.queue[index], x, y + (index - 1) * PIECE_HEIGHT, view.side, PIECE_HEIGHT)
  end
  if not motion.action_for("hold") then return end
  local is_spent = well.piece and well.piece.from_hold
  y = y + count * PIECE_HEIGHT + 6
  paint.plate(x, y, view.side, PIECE_HEIGHT + 12)
  gfx.text("HOLD", x + view.side // 2 + 1, y + 2, rules.palette.faint, { align = "center" })
  miniature(well.held, x, y + 12, view.side, PIECE_HEIGHT, is_spent and well:colour(1) or nil)
end

---Under the well stand the player's name, and as many figures as fit.
---@param well Well
function crowded.hud(well)
  local view, shown = well.view, well:ask_status()
  local x, top, width = view.x - 2, view.y + view.height + 7, view.width + GAP + view.side + 2
  local _, rows = figures.choose(shown.rows, 0)
  local count = math.min(#rows, (gfx.height - top - 24) // ROW_HEIGHT)
  paint.plate(x, top, width, count * ROW_HEIGHT + 21)
  seat.draw_name(well, x + 6, top + 5, width - 12)
  for index = 1, count do
    status.draw(rows[index], x + 6, top + 17 + (index - 1) * ROW_HEIGHT, width - 12)
  end
  seat.draw_rounds(well, view.x + view.width + GAP + 1, view.y + view.height - 26, 3)
  callouts.notice(well, view.x + view.width - 4, view.y + 2 * view.cell, view.width - 8)
  callouts.streaks(well, view.x + view.width - 4, view.y + 2 * view.cell + 36, false)
  help.draw_inside(well, shown.keys)
end

return crowded
