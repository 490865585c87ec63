-- The help for the keys. Each goes from the screen soon after the player has used it.

local field = require("play.field")
local hud = require("lib.hud")
local paint = require("draw.paint")

local keys = {}

local LINGER_TICKS, FADE_TICKS = 90, 30
local ARROWS = { up = "↑", down = "↓", left = "←", right = "→" }

---One action's `label` and `key`, or else the `caps` of all four directions.
---@class KeyRow
---@field label string?
---@field key string?
---@field caps string[]?
---@field opacity number

---Whoever has found one direction has found them all.
---@param action string
---@return string
local function topic_of(action) return field.DIRECTIONS[action] and "steering" or action end

on("press", function(e)
  local snake, topic = state.snakes[e.player], topic_of(e.action)
  snake.keys_used = snake.keys_used or {}
  snake.keys_used[topic] = snake.keys_used[topic] or run.tick
end)

---@param snake Snake
---@param action string
---@return number
local function opacity_of(snake, action)
  local used_at = snake.keys_used and snake.keys_used[topic_of(action)]
  return used_at and math.min(1, (used_at + LINGER_TICKS - run.tick) / FADE_TICKS) or 1
end

---The four directions as one letter each, if their names allow: "Keypad 8" is an 8 on the keypad.
---@param player integer
---@return KeyRow?
local function steering_caps(player)
  local row = { caps = {} }
  for index, direction in ipairs { "up", "left", "down", "right" } do
    local device, name = input.label(direction, player):match("^(.-) ?(%S*)$")
    row.caps[index] = ARROWS[name:lower()] or name
    if utf8.len(row.caps[index]) ~= 1 or device ~= (row.label or device) then return nil end
    row.label = device
  end
  return row
end

---@param snake Snake
---@param help KeyHelp[]
---@return CardRow[]
function keys.rows(snake, help)
  local rows, has_caps = {}, false
  for _, entry in ipairs(help) do
    local opacity, is_steering = opacity_of(snake, entry[2]), field.DIRECTIONS[entry[2]] ~= nil
    if opacity > 0 and not (is_steering and has_caps) then
      local row = is_steering and steering_caps(snake.player)
        or { label = entry[1], key = input.label(entry[2], snake.player) }
      row.opacity, has_caps = opacity, has_caps or row.caps ~= nil
      table.insert(rows, { label = "", keys = row })
    end
  end
  return rows
end

---A key with a long name goes on a line of its own.
---@param row KeyRow
---@return boolean
local function has_two_lines(row)
  if row.caps then return row.label ~= "" end
  return gfx.measure(row.label .. row.key) > 84
end

---@param row KeyRow
---@return integer
function keys.height(row) return has_two_lines(row) and 33 or 20 end

---@param text string
---@param x number
---@param y number
---@param width number
---@param opacity number
local function draw_cap(text, x, y, width, opacity)
  paint.rounded(x, y + 2, width, 16, gfx.fade("#8f96b3", opacity))
  paint.rounded(x, y, width, 15, gfx.fade("#f4f6ff", opacity))
  gfx.text(text, x + width // 2, y + 1, gfx.fade("#24142e", opacity), { align = "center" })
end

---@param row KeyRow
---@param x number
---@param y number
---@param width number
function keys.draw(row, x, y, width)
  gfx.text(row.label or "", x, y + 1, gfx.fade(hud.colour("faint"), row.opacity))
  if has_two_lines(row) then y = y + 13 end
  for index, cap in ipairs(row.caps or {}) do
    draw_cap(cap, x + (index - 1) * (width + 4) // 4, y, width // 4 - 3, row.opacity)
  end
  if not row.key then return end
  local cap_width = math.min(width, math.max(17, gfx.measure(row.key) + 8))
  draw_cap(row.key, x + width - cap_width, y, cap_width, row.opacity)
end

return keys
