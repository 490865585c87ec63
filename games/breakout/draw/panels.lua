-- The words and figures around the field, and the messages over it.

local colours = require("draw.colours")
local field = require("play.field")
local hud = require("lib.hud")
local status = require("lib.status")

local panels = {}

local LEFT, RIGHT, WIDTH = 6, 524, 110
local TOP, BOTTOM, PADDING = 22, 344, 7
local LARGE_ROW, RECORD_HEIGHT = 46, 118
local INSIDE = WIDTH - 2 * PADDING

local SAMPLES = {
  { label = "Catch", kind = { icon = "", good = true } },
  { label = "Points", kind = { icon = "", good = true, points = 1 } },
  { label = "Dodge", kind = { icon = "", good = false } },
  { label = "Gamble", kind = { icon = "?" } },
}

---Up to nine lives are shown as little paddles.
---@param row StatusRow
---@param x number
---@param y number
local function large_row(row, x, y)
  local is_lives = row.label == "Lives" and row.figure == state.lives and state.lives > 0 and state.lives <= 9
  if not is_lives then return hud.figure(row.label, row.figure or "", x, y, INSIDE, row.colour) end
  gfx.text("LIVES", x, y, rules.palette.faint)
  for life = 0, state.lives - 1 do
    hud.block(x + life % 5 * 18, y + 15 + life // 5 * 9, 15, 6, colours.of_paddle(state.paddles[1]))
  end
end

---@return integer
local function bricks_left()
  local count = 0
  for _, brick in ipairs(field.bricks()) do
    if field.is_breakable(brick) then count = count + 1 end
  end
  return count
end

---@param player integer
---@return Status
local function status_of(player)
  local level = state.level
  local rows = {
    { label = "Score", figure = state.score, large = true, colour = "accent" },
    { label = "Level", figure = level.count > 1 and level.number .. "/" .. level.count or level.number, large = true },
    { label = "Bricks", figure = bricks_left(), large = true },
    { label = "Lives", figure = state.lives, large = true },
  }
  return status.ask(player, rows, rules.help)
end

---@param rows StatusRow[]
---@return number bottom
local function progress(rows)
  local height = 8
  for _, row in ipairs(rows) do
    height = height + (row.large and LARGE_ROW or status.height(row))
  end
  hud.panel(LEFT, TOP, WIDTH, height)
  local x, y = LEFT + PADDING, TOP + 8
  for _, row in ipairs(rows) do
    if row.large then
      large_row(row, x, y)
    else
      status.draw(row, x, y - 4, INSIDE)
    end
    y = y + (row.large and LARGE_ROW or status.height(row))
  end
  return TOP + height
end

---It makes way, a figure at a time, for the rows that mods add.
---@param highest number
local function record(highest)
  local x, y = LEFT + PADDING, math.max(highest, BOTTOM - RECORD_HEIGHT)
  if BOTTOM - y < 64 then return end
  hud.panel(LEFT, y, WIDTH, BOTTOM - y, "All time")
  hud.figure("Bricks broken", tostring(save.get("bricks_broken", 0)), x, y + 26, INSIDE)
  if BOTTOM - y < RECORD_HEIGHT - 14 then return end
  hud.figure("Levels cleared", tostring(save.get("levels_cleared", 0)), x, y + 72, INSIDE)
end

---@param statuses Status[] by player
---@return number top
local function keys(statuses)
  local top = BOTTOM - 4
  for _, shown in ipairs(statuses) do
    top = top - 12 * #shown.keys - 20
  end
  hud.panel(RIGHT, top, WIDTH, BOTTOM - top)
  local y, is_alone = top + 4, run.players == 1
  for player, shown in ipairs(statuses) do
    local colour = is_alone and rules.palette.faint or colours.of_paddle(state.paddles[player])
    gfx.text(is_alone and "KEYS" or "PLAYER " .. player, RIGHT + PADDING, y, colour)
    hud.keys(shown.keys, RIGHT + PADDING, y + 15, INSIDE, player)
    y = y + 12 * #shown.keys + 20
  end
  return top
end

---Each active bonus with its time left, the soonest to end first.
---@param y number
---@param bottom number
---@return number y below them
local function active_bonuses(y, bottom)
  local list = {}
  for name, id in pairs(state.active) do
    if rules.bonuses[name] then table.insert(list, { name = name, left = timer.left(id) or 0 }) end
  end
  table.sort(list, function(a, b) return a.left < b.left end)
  local pitch = math.min(22, (bottom - y) // math.max(1, #list))
  for _, bonus in ipairs(list) do
    local kind, x = rules.bonuses[bonus.name], RIGHT + PADDING
    local colour = colours.of_bonus(kind)
    hud.row(panels.label(bonus.name), math.ceil(bonus.left), x, y, INSIDE, colour)
    if pitch >= 18 then hud.bar(bonus.left / math.max(kind.seconds or 0, bonus.left, 1), x, y + 12, INSIDE, colour) end
    y = y + pitch
  end
  return y
end

---Names each kind that is falling, so that a player learns the icons.
---@param top number
---@param bottom number
local function falling_bonuses(top, bottom)
  local y, named = bottom - 10, {}
  for _, drop in ipairs(state.drops) do
    local kind = rules.bonuses[drop.kind]
    if kind and not named[kind] and y - 8 >= top then
      rules.draw.drop({ kind = drop.kind, x = RIGHT + PADDING + 14, y = y }, kind)
      gfx.text(kind.points and "Points" or panels.label(drop.kind), RIGHT + PADDING + 36, y - 6, rules.palette.faint)
      y, named[kind] = y - 18, true
    end
  end
end

---What the panel shows while no bonus is active or falling.
local function legend()
  for index, sample in ipairs(SAMPLES) do
    local y = TOP + 14 + 18 * index
    rules.draw.drop({ kind = "", x = RIGHT + PADDING + 14, y = y }, sample.kind)
    gfx.text(sample.label, RIGHT + PADDING + 36, y - 6, rules.palette.faint)
  end
end

---@param bottom number
local function bonuses(bottom)
  hud.panel(RIGHT, TOP, WIDTH, bottom - TOP, "Bonuses")
  if not next(state.active) and #state.drops == 0 then return legend() end
  falling_bonuses(active_bonuses(TOP + 20, bottom - 4), bottom - 4)
end

---@param name string a bonus's, such as "extra_ball"
---@return string label such as "Extra ball"
function panels.label(name) return (name:gsub("_", " "):gsub("^%l", string.upper)) end

local function level_title()
  local level, y = state.level, state.field.top - 16
  if y < 0 then return end
  local title_width = gfx.measure(level.title)
  gfx.push()
  gfx.clip(LEFT + WIDTH + 8, y, RIGHT - LEFT - WIDTH - 16, 14)
  gfx.text(level.title, LEFT + WIDTH + 8, y, rules.palette.text)
  if title_width + gfx.measure(level.author) < RIGHT - LEFT - WIDTH - 22 then
    gfx.text(level.author, RIGHT - 8, y, rules.palette.faint, { align = "right" })
  end
  gfx.pop()
end

function panels.draw()
  local statuses = {}
  for player = 1, run.players do
    statuses[player] = status_of(player)
  end
  record(progress(statuses[1].rows) + 12) -- the players share these figures
  local keys_top = keys(statuses)
  if state.has_bonuses then bonuses(keys_top - 12) end
  level_title()
end

---@param banner string?
---@param hint string?
function panels.overlay(banner, hint)
  local middle = gfx.width / 2
  if banner then hud.ribbon(banner, state.field.left, 196, state.field.width * state.field.scale) end
  if hint then
    local width = gfx.measure(hint) + 12
    gfx.rect(middle - width / 2, 250, width, 16, gfx.fade(rules.palette.ground, 0.8))
    gfx.text(hint, middle, 252, rules.palette.text, { align = "center" })
  end
end

return panels
