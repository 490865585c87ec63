-- Words that come and go: the name of a clear, the streaks, the countdown and the result.

local hud = require("lib.hud")
local paint = require("draw.paint")
local parts = require("play.parts")

local NOTICE_TICKS, SLAM_TICKS, GO_TICKS, ALL_CLEAR_TICKS = 120, 8, 30, 100
local COMBO_COLOURS = { "text", "text", "yellow", "yellow", "orange", "orange", "red" }

local callouts = {}

---1 as something appears, and soon 0.
---@param born integer?
---@return number
local function slam(born)
  local age = not options.reduced_motion and paint.age(born, SLAM_TICKS)
  return age and (1 - age) ^ 2 or 0
end

---The name of the last clear, or whatever a mode or mod announced. It ends at `right`.
---@param well Well
---@param right number
---@param y number
---@param width number
function callouts.notice(well, right, y, width)
  local shown = well.notice
  local age = shown and paint.age(shown.born, NOTICE_TICKS)
  if not (shown and age) then return end
  local fresh = slam(shown.born)
  local colour = gfx.mix(hud.colour(shown.colour or "accent"), "#ffffff", 0.25 + fresh)
  for index, text in ipairs(shown.lines) do
    local style = { align = "right", wrap = width }
    if index == 1 then
      local is_short = gfx.measure(text, { font = "title" }) <= 56
      style.font, style.size = "title", width >= 160 and (shown.is_large and is_short and 3 or 2) or 1
    end
    paint.words(text, right - 30 * fresh // 1, y, index == 1 and colour or "text", style, 4 * (1 - age))
    y = y + select(2, gfx.measure(text, style)) + 3
  end
end

---The combo and the back-to-back, for as long as they last.
---@param well Well
---@param right number
---@param y number
---@param is_roomy boolean
function callouts.streaks(well, right, y, is_roomy)
  if not parts.scoring.has_streaks or well.result then return end
  local combo, chain = well.clears_in_a_row - 1, well.hard_clears_in_a_row - 1
  if chain > 0 then paint.words("B2B x" .. chain, right, y, "yellow", { font = "title", align = "right" }) end
  if combo <= 0 then return end
  local colour, size = COMBO_COLOURS[math.min(combo, #COMBO_COLOURS)], is_roomy and 3 or 2
  local hop = 6 * slam(well.look_memory.last_lock and well.look_memory.last_lock.born) // 1
  paint.words("COMBO", right, y + 2 + 8 * size, colour, { align = "right" })
  paint.words(combo, right - 34, y + 12 - hop, colour, { font = "title", size = size, align = "right" })
end

---@param well Well
---@return string
---@return string? detail
local function verdict(well)
  if #state.wells == 1 then return well.result == "won" and "Complete" or "Game over" end
  local tally = rules.rounds_to_win > 1 and ("%d of %d"):format(well.rounds_won, rules.rounds_to_win) or nil
  return well.result == "won" and "Winner" or "Out", tally
end

---@param well Well
---@param x number
---@param y number
local function countdown(well, x, y)
  local view, palette = well.view, rules.palette
  local begins = state.match_round_began or state.began or rules.countdown * run.ticks_per_second
  if not state.began or run.tick < begins then
    local words = rules.rounds_to_win > 1 and #state.wells > 1 and "Round " .. state.match_round or "Ready"
    hud.banner(words, x, y, palette.text, paint.size_for(words, view.width - 8, 3))
    local seconds = math.ceil((begins - run.tick) / run.ticks_per_second)
    if rules.countdown >= 2 and seconds > 0 then hud.banner(seconds, x, y - 42, palette.accent, 4) end
  elseif begins > 0 and run.tick - begins < GO_TICKS then
    hud.banner("Go", x, y, gfx.fade(palette.accent, 2 - 2 * (run.tick - begins) / GO_TICKS), 4)
  end
end

---The layer `overlay`: the countdown, an all clear, and the result.
---@param well Well
function callouts.overlay(well)
  local view, palette = well.view, rules.palette
  local x, y = view.x + view.width // 2, view.y + view.height // 3
  if well.result then
    local words, detail = verdict(well)
    return hud.ribbon(words, view.x, y - 10, view.width, well.result == "won" and palette.accent or palette.red, detail)
  end
  countdown(well, x, y)
  local age = paint.age(well.look_memory.party_began, ALL_CLEAR_TICKS)
  if not age then return end
  local style = { font = "title", size = paint.size_for("Clear", view.width - 8, 3), align = "center" }
  local apart = 40 * slam(well.look_memory.party_began) // 1
  paint.words("All", x - apart, y, "yellow", style, 3 * (1 - age))
  paint.words("Clear", x + apart, y + 9 * style.size, "yellow", style, 3 * (1 - age))
end

return callouts
