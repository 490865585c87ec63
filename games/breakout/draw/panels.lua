-- The figures on either side of the field. Each panel is only as large as what it has to say.

local colours = require("draw.colours")
local figures = require("draw.figures")
local hud = require("lib.hud")
local status = require("lib.status")

local panels = {}

local LEFT, RIGHT, WIDTH = 6, 524, 110
local TOP, BOTTOM, PADDING = 22, 344, 7
local LARGE_ROW = 46
local INSIDE = WIDTH - 2 * PADDING

local function plate(x, y, width, height)
  if rules.field.plain_look then return hud.panel(x, y, width, height) end
  local glass = gfx.fade(rules.palette.ground, 0.72)
  gfx.rect(x + 2, y, width - 4, 2, glass)
  gfx.rect(x, y + 2, width, height - 4, glass)
  gfx.rect(x + 2, y + height - 2, width - 4, 2, glass)
end

---@param row StatusRow
---@return integer
local function height_of(row)
  if rules.field.plain_look and row.large then return LARGE_ROW end
  if row.large and figures.is_lives(row) then return state.lives > 5 and 36 or 28 end
  return row.large and 38 or status.height(row)
end

---@param row StatusRow
---@param x number
---@param y number
local function draw_row(row, x, y)
  if not row.large then return status.draw(row, x, y - 2, INSIDE) end
  if not figures.is_lives(row) then return hud.figure(row.label, row.figure or "", x, y, INSIDE, row.colour) end
  gfx.text("LIVES", x, y, rules.palette.faint)
  for life = 0, state.lives - 1 do
    hud.block(x + life % 5 * 18, y + 15 + life // 5 * 9, 15, 6, colours.of_paddle(state.paddles[1]))
  end
end

---@param rows StatusRow[]
local function progress(rows)
  local height = 8
  for _, row in ipairs(rows) do
    height = height + height_of(row)
  end
  plate(LEFT, TOP, WIDTH, height)
  local y = TOP + 8
  for _, row in ipairs(rows) do
    draw_row(row, LEFT + PADDING, y)
    y = y + height_of(row)
  end
end

---@param player integer
---@return string
local function name_of(player) return run.viewer == player and "You" or run.names[player] end

---Each player's name in the colour of their paddle, and their keys, from the bottom up.
---@param statuses Status[]
---@return number top
local function players(statuses)
  local y, is_alone = BOTTOM, run.players == 1
  for player = #statuses, 1, -1 do
    local keys = rules.field.plain_look and statuses[player].keys or figures.unused_keys(statuses[player])
    if #keys > 0 or not is_alone then
      local height = #keys > 0 and 12 * #keys + 24 or 20
      local colour = is_alone and rules.palette.faint or colours.of_paddle(state.paddles[player])
      y = y - height
      plate(RIGHT, y, WIDTH, height)
      gfx.text(is_alone and "KEYS" or name_of(player), RIGHT + PADDING, y + 4, colour)
      hud.keys(keys, RIGHT + PADDING, y + 19, INSIDE, player)
      y = y - 4
    end
  end
  return y
end

---Each bonus in force, with its time left.
---@param bottom number
---@return number y below them
local function active_bonuses(bottom)
  local list = figures.active_bonuses()
  if #list == 0 then return TOP end
  local pitch = math.min(42, (bottom - TOP) // #list)
  plate(RIGHT, TOP, WIDTH, pitch * #list + 2)
  for index, bonus in ipairs(list) do
    local x, y, colour = RIGHT + PADDING, TOP + pitch * (index - 1), colours.of_bonus(bonus.kind)
    if pitch >= 36 then
      rules.draw.drop({ kind = bonus.name, x = x + 12, y = y + 17 }, bonus.kind)
      gfx.text(figures.label(bonus.name), x + 30, y + 5, rules.palette.text)
      gfx.text(math.ceil(bonus.seconds) .. " s", x + 30, y + 17, colour)
      hud.bar(bonus.share, x, y + 32, INSIDE, colour)
    else
      hud.row(figures.label(bonus.name), math.ceil(bonus.seconds), x, y + 2, INSIDE, colour)
    end
  end
  return TOP + pitch * #list + 6
end

---Names each kind that is falling, so that a player learns the pictures.
---@param y number
---@param bottom number
local function falling_bonuses(y, bottom)
  local is_named = {}
  for _, drop in ipairs(state.drops) do
    local kind = rules.bonuses[drop.kind]
    if kind and not kind.points and not is_named[kind] and y + 30 <= bottom then
      plate(RIGHT, y, WIDTH, 30)
      rules.draw.drop({ kind = drop.kind, x = RIGHT + PADDING + 12, y = y + 15 }, kind)
      gfx.text(figures.label(drop.kind), RIGHT + PADDING + 30, y + 9, rules.palette.faint)
      y, is_named[kind] = y + 32, true
    end
  end
end

local function shadowed(text, x, y, style)
  gfx.text(text, x + 1, y + 1, rules.palette.ground, style)
  gfx.text(text, x, y, rules.palette.text, style)
end

local function level_title()
  local level, y = state.level, state.field.top - 19
  if y < 0 then return end
  local left, right = LEFT + WIDTH + 8, RIGHT - 8
  gfx.push()
  gfx.clip(left, y, right - left + 1, 14)
  shadowed(level.title, left, y)
  if gfx.measure(level.title .. " " .. level.author) < right - left then
    shadowed(level.author, right, y, { align = "right" })
  end
  gfx.pop()
end

---@param statuses Status[] by player
function panels.draw(statuses)
  progress(statuses[1].rows) -- the players share these figures
  local bottom = players(statuses) - 4
  falling_bonuses(active_bonuses(bottom), bottom)
  level_title()
end

return panels
