-- The figures above a field that fills the screen.

local colours = require("draw.colours")
local figures = require("draw.figures")
local hud = require("lib.hud")
local status = require("lib.status")

local top_bar = {}

local HEIGHT = 25
local TITLE_LEFT, TITLE_WIDTH = 118, 140
local COLUMNS_LEFT, COLUMNS_RIGHT, GAP = 392, 614, 14

local function lives()
  for life = 0, state.lives - 1 do
    hud.block(22 + life * 10, 15, 8, 6, colours.of_paddle(state.paddles[1]))
  end
end

---@param row StatusRow
local function level(row)
  gfx.push()
  gfx.clip(TITLE_LEFT, 0, TITLE_WIDTH, HEIGHT)
  gfx.text("Level " .. tostring(row.figure or ""), TITLE_LEFT, 0, rules.palette.faint)
  gfx.text(state.level.title, TITLE_LEFT, 12, rules.palette.text)
  gfx.pop()
end

---@param row StatusRow
local function score(row)
  local figure = row.figure or ""
  local size = gfx.measure(figure, { font = "title", size = 2 }) <= 128 and 2 or 1
  hud.banner(figure, gfx.width / 2, 12 - 4 * size, row.colour, size)
end

---Side by side for as long as there is room, and then in a list over the field.
---@param rows StatusRow[]
local function other_rows(rows)
  local x, y = COLUMNS_LEFT, state.field.top + 26
  for _, row in ipairs(rows) do
    local figure = row.figure or ""
    local width = math.max(gfx.measure(row.label), (gfx.measure(figure)), row.share and 40 or 0)
    if x + width <= COLUMNS_RIGHT then
      gfx.text(row.label, x, 0, rules.palette.faint)
      gfx.text(figure, x, 12, hud.colour(row.colour or "text"))
      if row.share and figure == "" then hud.bar(row.share, x, 16, width, row.colour) end
      x = x + width + GAP
    else
      status.draw(row, state.field.left + 6, y, 96)
      y = y + status.height(row)
    end
  end
end

---Down the right margin, each over a bar of its time left.
local function active_bonuses()
  for index, bonus in ipairs(figures.active_bonuses()) do
    local x, y = gfx.width - 12, HEIGHT + 34 * index - 14
    rules.draw.drop({ kind = bonus.name, x = x, y = y }, bonus.kind)
    hud.bar(bonus.share, x - 9, y + 14, 18, colours.of_bonus(bonus.kind))
  end
end

---These stand in the field, so they are shown only until the ball leaves.
---@param shown Status
local function keys(shown)
  local parts = {}
  for _, key in ipairs(figures.unused_keys(shown)) do
    table.insert(parts, ("[%s] %s"):format(input.label(key[2], shown.player), key[1]))
  end
  if #parts == 0 then return end
  local text, y = table.concat(parts, "    "), 272 + 16 * (shown.player - 1)
  local width = gfx.measure(text) + 12
  gfx.rect((gfx.width - width) // 2, y, width, 15, gfx.fade(rules.palette.ground, 0.6))
  gfx.text(text, gfx.width / 2, y + 1, rules.palette.text, { align = "center" })
end

---@param statuses Status[] by player
function top_bar.draw(statuses)
  gfx.rect(0, 0, gfx.width, HEIGHT, rules.palette.ground)
  local others = {}
  for _, row in ipairs(statuses[1].rows) do
    if figures.is_lives(row) then
      lives()
    elseif row.label == "Score" then
      score(row)
    elseif row.label == "Level" then
      level(row)
    else
      table.insert(others, row)
    end
  end
  other_rows(others)
  active_bonuses()
  local is_serving = state.phase == "ready" or state.balls[1] and state.balls[1].is_new
  for _, shown in ipairs(is_serving and statuses or {}) do
    keys(shown)
  end
end

return top_bar
