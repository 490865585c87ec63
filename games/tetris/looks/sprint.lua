-- A race track, a large clock, the finish line, and splits against your best.

local hud = require("lib.hud")
local paint = require("draw.paint")
local panels = require("draw.panels")

local STREAKS, HORIZON, SPLITS = paint.scatter(34, 5), 190, 4

local palette = rules.palette
palette.ground, palette.faint, palette.raised, palette.accent = "#04161c", "#8fc4c9", "#1c4a52", "#b6ff4a"
rules.figures_to_draw = { large = { "Time", "Lines left", "Pieces/s" }, small = { "Keys/piece", "Faults" } }
function rules.draw.tint() return "#19c9b0" end

function rules.draw.background()
  local seconds = state.began and paint.seconds() or 0
  paint.sky(0, HORIZON, palette.ground, "#0f7f80")
  for _, streak in ipairs(STREAKS) do
    local length = 20 + 70 * streak.size
    local x = gfx.width - (streak.x * 800 + seconds * 4 * length) % 800
    gfx.rect(x, 6 + streak.y * (HORIZON - 12), length, 1, gfx.fade("#c8fff4", 0.1 + 0.3 * streak.size))
  end
  paint.sky(HORIZON, gfx.height, "#5c2620", "#b8472e")
  for lane = -7, 7 do
    gfx.line(320 + lane * 46, HORIZON, 320 + lane * 150, gfx.height, "#ffe9dcb0", 2)
  end
  gfx.rect(0, HORIZON - 1, gfx.width, 3, "#c8fff4")
end

---@param well Well
---@return integer
local function length_of(well) return math.floor(well.lines + rules.goal.left(well)) end

-- The finish line comes down into the well with the last lines.
local draw_well = rules.draw.well
function rules.draw.well(well)
  draw_well(well)
  local view, left = well.view, rules.goal and math.ceil(rules.goal.left(well)) or 0
  if left <= 0 or left > well.height then return end
  local _, y = view:corner(1, left)
  for square = 0, view.width // 4 - 1 do
    gfx.rect(view.x + 4 * square, y - 8, 4, 8, "#000000")
    gfx.rect(view.x + 4 * square, y - 8 + square % 2 * 4, 4, 4, "#ffffff")
  end
end

---@param well Well
---@param split integer
---@return integer
local function lines_at(well, split) return math.ceil(length_of(well) * split / SPLITS) end

on("locked", function(e)
  local well = state.wells[e.player]
  well.mode_memory.splits = well.mode_memory.splits or {}
  while
    rules.goal
    and #well.mode_memory.splits < SPLITS
    and well.lines >= lines_at(well, #well.mode_memory.splits + 1)
  do
    table.insert(well.mode_memory.splits, well:seconds())
  end
end)

---When the best run had this many lines. Its splits count from before the countdown.
---@param lines integer
---@return number?
local function best_time_at(lines)
  for _, split in ipairs(run.best and run.best.splits or {}) do
    if split.progress >= lines then return split.time - rules.countdown end
  end
end

local draw_hud = rules.draw.hud
function rules.draw.hud(well)
  draw_hud(well)
  local x, y, width = panels.corner(well)
  if not (x and rules.goal) then return end
  paint.plate(x, y, width, 36 + SPLITS * 15, "Splits")
  for split = 1, SPLITS do
    local lines, top = lines_at(well, split), y + 5 + split * 15
    local time, to_beat = (well.mode_memory.splits or {})[split], best_time_at(lines)
    gfx.text(lines, x + 25, top, palette.faint, { align = "right" })
    local shown = time or to_beat
    gfx.text(shown and hud.clock(shown, true) or "-", x + 36, top, time and palette.text or palette.faint)
    if time and to_beat then
      local colour = time <= to_beat + 0.005 and palette.green or palette.red
      gfx.text(("%+.2f"):format(time - to_beat), x + width - 7, top, colour, { align = "right" })
    end
  end
  hud.bar(well.lines / length_of(well), x + 7, y + 24 + SPLITS * 15, width - 14)
end

on("status", function(e)
  local well = state.wells[e.player]
  table.insert(e.rows, { label = "Keys/piece", figure = ("%.2f"):format(well.key_presses / math.max(1, well.pieces)) })
end)
