-- The layers around the well: the hold, the next pieces, the figures and the keys.

local crowded = require("draw.crowded")
local describe = require("draw.describe")
local hud = require("lib.hud")
local miniature = require("draw.miniature")
local motion = require("play.motion")
local status = require("lib.status")

local TOP, BOTTOM = 34, 352
local HOLD_HEIGHT, NEXT_HEIGHT = 52, 160
local MARGIN_WIDTH = 100 -- of the columns at the edges of the screen
local NOTICE_TICKS, GO_TICKS = 120, 30

local RECORDS =
  { { "Lines", "lines" }, { "Tetrises", "tetrises" }, { "T-spins", "spins" }, { "Best combo", "best_combo" } }

local panels = {}

panels.background = hud.backdrop

---@param view View
---@return integer left the x of the panels on that hand
---@return integer right
local function sides(view)
  local gap = view.side > 64 and 10 or 9
  return view.x - gap - view.side, view.x + view.width + gap
end

---@param well Well
function panels.previews(well)
  if well.view.is_crowded then return crowded.previews(well) end
  local side, left, right = well.view.side, sides(well.view)
  if motion.action_for("hold") then
    local is_spent = well.piece and well.piece.from_hold
    hud.panel(left, TOP, side, HOLD_HEIGHT, "Hold")
    miniature(well.held, left, TOP + 16, side, HOLD_HEIGHT - 18, is_spent and well:colour(1) or nil)
  end
  local count = math.floor(options.previews)
  if well.has_set_queue then count = math.min(count, #well.queue) end
  if count == 0 then return end
  local each = math.min(48, (NEXT_HEIGHT - 20) // count)
  hud.panel(right, TOP, side, 20 + count * each, "Next")
  for index = 1, count do
    miniature(well.queue[index], right, TOP + 16 + (index - 1) * each, side, each)
  end
end

---Labels and figures in a panel that stands on the bottom of the screen.
---@param stats StatusRow[]
---@param x number
---@param width number
local function stats_panel(stats, x, width)
  local is_narrow = width <= 64
  local each = is_narrow and math.min(24, 190 // math.max(1, #stats)) or 12
  local y = BOTTOM - #stats * each - 10
  hud.panel(x, y, width, BOTTOM - y)
  for index, stat in ipairs(stats) do
    local top = y + 5 + (index - 1) * each
    if is_narrow then
      gfx.text(stat.label, x + 6, top, rules.palette.faint)
      gfx.text(stat.figure or "", x + 6, top + 10, hud.colour(stat.colour or "text"))
      if stat.share then hud.bar(stat.share, x + 6, top + 14, width - 12, stat.colour) end
    else
      status.draw(stat, x + 6, top, width - 12)
    end
  end
end

---@param figures StatusRow[]
---@param x number
---@param width number
local function figures_panel(figures, x, width)
  local is_crowded = #figures > 4
  local each = is_crowded and 24 or 35
  local y = BOTTOM - #figures * each - 8
  hud.panel(x, y, width, BOTTOM - y)
  for index, figure in ipairs(figures) do
    local colour = figure.colour or index == 1 and "accent" or nil
    hud.figure(
      figure.label,
      figure.figure or "",
      x + 6,
      y + 4 + (index - 1) * each,
      is_crowded and 0 or width - 10,
      colour
    )
  end
end

---The name of the last clear, or whatever a mode or mod announced.
---@param well Well
---@param x number
local function notice(well, x)
  local shown, width = well.notice, well.view.side
  if not shown or run.tick - shown.born >= NOTICE_TICKS then return end
  local y, opacity = TOP + HOLD_HEIGHT + 14, 4 * (1 - (run.tick - shown.born) / NOTICE_TICKS)
  for index, text in ipairs(shown.lines) do
    local style = { font = index == 1 and "title" or "text", align = "center", wrap = width }
    local colour = index == 1 and rules.palette.accent or rules.palette.text
    gfx.text(text, x + width // 2, y, gfx.fade(colour, opacity), style)
    y = y + select(2, gfx.measure(text, style)) + 2
  end
end

---The action's key, in few enough letters for the margin.
---@param action string
---@return string
local function short_label(action)
  local label = input.label(action):gsub("^Left ", "L "):gsub("^Right ", "R "):gsub("^Keypad ", "KP "):gsub("^Pad ", "")
  return label:sub(1, 7)
end

---The keys and the lifetime record, at the edges of the screen.
---@param keys [string, string][]
local function margins(keys)
  local left, right = 10, gfx.width - 10 - MARGIN_WIDTH
  hud.panel(left, BOTTOM - 26 - #keys * 12, MARGIN_WIDTH, 26 + #keys * 12, "Keys")
  for index, key in ipairs(keys) do
    hud.row(key[1], short_label(key[2]), left + 8, BOTTOM - 18 - (#keys - index) * 12, MARGIN_WIDTH - 16)
  end
  hud.panel(right, BOTTOM - 26 - #RECORDS * 12, MARGIN_WIDTH, 26 + #RECORDS * 12, "All time")
  for index, record in ipairs(RECORDS) do
    hud.row(record[1], save.get(record[2], 0), right + 8, BOTTOM - 18 - (#RECORDS - index) * 12, MARGIN_WIDTH - 16)
  end
end

---@param well Well
function panels.hud(well)
  if well.view.is_crowded then return crowded.hud(well) end
  local view, shown = well.view, well:ask_status()
  local left, right = sides(view)
  local large, small = {}, {}
  for _, row in ipairs(shown.rows) do
    table.insert(row.large and large or small, row)
  end
  stats_panel(small, left, view.side)
  figures_panel(large, right, view.side)
  notice(well, left)
  if #state.wells > 1 then
    gfx.text(describe.player(well), left + view.side // 2, TOP - 18, rules.palette.text, { align = "center" })
  end
  if #state.wells == 1 and left >= MARGIN_WIDTH + 20 then
    margins(shown.keys)
  elseif not well.is_bot and well.pieces == 0 and not well.result then
    -- With no room beside the well, the keys stand in it until the first piece has landed.
    hud.keys(shown.keys, view.x + view.width // 2 - 56, view.y + view.height // 2, 112, well.player)
  end
end

---The countdown and the result.
---@param well Well
function panels.overlay(well)
  local view, palette = well.view, rules.palette
  local x, y = view.x + view.width // 2, view.y + view.height // 3
  local shrink = view.width < 150 and 1 or 0
  if well.result then
    local words = well.result == "lost" and "Game over" or #state.wells > 1 and "Winner" or "Complete"
    hud.ribbon(words, view.x, y - 10, view.width, well.result == "won" and palette.accent or palette.red)
  elseif not state.began then
    hud.banner("Ready", x, y, palette.text, 3 - shrink)
  elseif state.began > 0 and run.tick - state.began < GO_TICKS then
    hud.banner("Go", x, y, gfx.fade(palette.accent, 2 - 2 * (run.tick - state.began) / GO_TICKS), 4)
  end
end

return panels
