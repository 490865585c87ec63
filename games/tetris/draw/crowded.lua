-- The layers around each of three or four wells, where there is no room for panels on either hand.

local describe = require("draw.describe")
local hud = require("lib.hud")
local miniature = require("draw.miniature")
local motion = require("play.motion")
local status = require("lib.status")

local GAP, PIECE_HEIGHT, ROW_HEIGHT = 6, 22, 12
local NOTICE_TICKS = 120

local crowded = {}

---@param well Well
function crowded.previews(well)
  local view = well.view
  local x, y = view.x + view.width + GAP, view.y + 2
  if motion.action_for("hold") then
    local is_spent = well.piece and well.piece.from_hold
    hud.panel(x, y, view.side, PIECE_HEIGHT + 12)
    gfx.text("HOLD", x + view.side // 2, y + 1, "faint", { align = "center" })
    miniature(well.held, x, y + 12, view.side, PIECE_HEIGHT, is_spent and well:colour(1) or nil)
    y = y + PIECE_HEIGHT + 20
  end
  local count = math.min(math.floor(options.previews), #well.queue)
  if count > 0 then hud.panel(x, y, view.side, count * PIECE_HEIGHT) end
  for index = 1, count do
    miniature(well.queue[index], x, y + (index - 1) * PIECE_HEIGHT, view.side, PIECE_HEIGHT)
  end
end

---The player's name above the well, and as many rows as fit below it.
---@param well Well
function crowded.hud(well)
  local view, shown = well.view, well:ask_status()
  local width, middle = view.width + GAP + view.side, view.x + view.width // 2
  gfx.text(describe.player(well), view.x, 6, well.is_bot and "faint" or "text", { font = "title" })
  if well.notice and run.tick - well.notice.born < NOTICE_TICKS then
    gfx.text(well.notice.lines[1] or "", middle, view.y + 8, "accent", { align = "center", wrap = view.width })
  end

  local top = view.y + view.height + 10
  local count = math.min(#shown.rows, (gfx.height - top - 12) // ROW_HEIGHT)
  hud.panel(view.x, top, width, count * ROW_HEIGHT + 6)
  for index = 1, count do
    local row = shown.rows[index]
    local small = { label = row.label, figure = row.figure, share = row.share, colour = row.colour }
    status.draw(small, view.x + 6, top + 3 + (index - 1) * ROW_HEIGHT, width - 12)
  end
  if not well.is_bot and well.pieces == 0 and not well.result then
    hud.keys(shown.keys, view.x + 4, view.y + view.height // 2, view.width - 8, well.player)
  end
end

return crowded
