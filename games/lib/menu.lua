-- What a game's own menus share: their actions, their buttons, and a cursor that any device can move.
-- `lib.picker` and `lib.grid_editor` are built on it. Require it while loading.

local hud = require("lib.hud")

local menu = {}

---A menu ticks and draws after the game's own handlers.
menu.ORDER = 1000

local REPEAT_DELAY, REPEAT_INTERVAL = 0.25, 0.06

action("ui_left", { "Left", "pad:dpleft", "pad:leftx-", title = "Menu left" })
action("ui_right", { "Right", "pad:dpright", "pad:leftx+", title = "Menu right" })
action("ui_up", { "Up", "pad:dpup", "pad:lefty-", title = "Menu up" })
action("ui_down", { "Down", "pad:dpdown", "pad:lefty+", title = "Menu down" })
action("ui_confirm", { "Space", "Enter", "pad:a", title = "Menu confirm" })
action("ui_previous", { "Q", "pad:leftshoulder", title = "Previous page" })
action("ui_next", { "E", "pad:rightshoulder", title = "Next page" })
action("ui_click", { "mouse:left", title = "Menu click" })

---@class Box
---@field x number
---@field y number
---@field width number
---@field height number

---@class MenuPress
---@field action string
---@field x number where the pointer was
---@field y number

-- This is emptied in every tick, so it need not be in `state`.
---@type MenuPress[]
local presses = {}

on("press", function(e)
  local x, y = input.pointer()
  if e.player == 1 then table.insert(presses, { action = e.action, x = x, y = y }) end
end)

on("tick", function()
  for index = #presses, 1, -1 do
    presses[index] = nil
  end
end, menu.ORDER + 1)

---The first player's presses in this tick, in their order.
---@return MenuPress[]
function menu.presses() return presses end

---The way that the cursor should step in this tick. A held key repeats.
---@return integer dx, integer dy
function menu.direction()
  local function steps(name) return input.repeated(name, REPEAT_DELAY, REPEAT_INTERVAL) and 1 or 0 end
  return steps("ui_right") - steps("ui_left"), steps("ui_down") - steps("ui_up")
end

---@param x number
---@param y number
---@param width number
---@param height number
---@return Box
function menu.box(x, y, width, height) return { x = x, y = y, width = width, height = height } end

---The first of the boxes that has this point in it.
---@generic T
---@param boxes T[]
---@param x number
---@param y number
---@return T?, integer?
function menu.box_at(boxes, x, y)
  for index, box in ipairs(boxes) do
    if x >= box.x and x < box.x + box.width and y >= box.y and y < box.y + box.height then return box, index end
  end
end

---The space between two stretches of a line. It is negative where they overlap.
---@return number
local function gap(start, length, other_start, other_length)
  return math.max(other_start - start - length, start - other_start - other_length)
end

---The box that a cursor on `from` steps to. One that lies straight ahead beats a nearer one to the side.
---@generic T
---@param boxes T[]
---@param from Box
---@param dx integer
---@param dy integer
---@return T?
function menu.next_box(boxes, from, dx, dy)
  local best, least = nil, math.huge
  for _, box in ipairs(boxes) do
    local across, down = gap(from.x, from.width, box.x, box.width), gap(from.y, from.height, box.y, box.height)
    local ahead, aside = down, across
    if dx ~= 0 then
      ahead, aside = across, down
    end
    local is_ahead = ahead >= 0 and (box.x - from.x) * dx + (box.y - from.y) * dy > 0
    local distance = ahead + (aside < 0 and aside / 100 or 100 + 3 * aside)
    if is_ahead and distance < least then
      best, least = box, distance
    end
  end
  return best
end

---A box with its corner pixels left out.
---@param box Box
---@param colour Colour
function menu.plate(box, colour)
  gfx.rect(box.x + 1, box.y, box.width - 2, box.height, colour)
  gfx.rect(box.x, box.y + 1, 1, box.height - 2, colour)
  gfx.rect(box.x + box.width - 1, box.y + 1, 1, box.height - 2, colour)
end

---A small picture in one colour, from rows in which `#` is a pixel.
---@param rows string[]
---@param x number
---@param y number
---@param colour Colour
function menu.icon(rows, x, y, colour)
  for row, marks in ipairs(rows) do
    for from, to in marks:gmatch("()#+()") do
      gfx.rect(x + from - 1, y + row - 1, to - from, 1, colour)
    end
  end
end

---@class Button: Box
---@field label string?
---@field icon string[]? 9 pixels square
---@field colour Colour? it stands out in this colour
---@field is_off boolean? it can't be pressed now

---@param button Button
function menu.button(button)
  local palette, label = hud.palette(), button.label or ""
  local ink = button.colour and palette.ground or palette.text
  if button.is_off then ink = gfx.mix(palette.panel, palette.faint, 0.55) end
  menu.plate(button, button.is_off and palette.panel or button.colour or palette.raised)
  gfx.rect(button.x + 1, button.y, button.width - 2, 1, button.is_off and "#ffffff10" or "#ffffff38")
  gfx.rect(button.x + 1, button.y + button.height - 2, button.width - 2, 2, "#00000048")
  local icon_width = not button.icon and 0 or label == "" and 9 or 13
  local left, middle = button.x + (button.width - icon_width - gfx.measure(label)) // 2, button.y + button.height // 2
  if button.icon then menu.icon(button.icon, left, middle - 5, ink) end
  gfx.text(label, left + icon_width, middle - 7, ink)
end

---Marks the box that the cursor is on.
---@param box Box
---@param colour Colour?
function menu.cursor(box, colour)
  gfx.frame(box.x - 2, box.y - 2, box.width + 4, box.height + 4, colour or hud.palette().text)
  gfx.frame(box.x - 1, box.y - 1, box.width + 2, box.height + 2, hud.palette().ground)
end

---As much of a text as fits in `width`.
---@param text string
---@param width number
---@return string
function menu.cut(text, width)
  if gfx.measure(text) <= width then return text end
  local kept = ""
  for character in text:gmatch(utf8.charpattern) do
    if gfx.measure(kept .. character .. "…") > width then break end
    kept = kept .. character
  end
  return kept .. "…"
end

---The line of keys at the bottom of the screen, from a list of `{ label, action, ... }`.
---@param help string[][]
function menu.help(help)
  local palette, x = hud.palette(), 8
  for _, entry in ipairs(help) do
    local keys = input.label(entry[2]) .. (entry[3] and " " .. input.label(entry[3]) or "")
    local keys_width, label_width = gfx.measure(keys), gfx.measure(entry[1])
    if x + keys_width + label_width + 6 > gfx.width then return end
    gfx.text(keys, x, gfx.height - 15, palette.accent)
    gfx.text(entry[1], x + keys_width + 6, gfx.height - 15, palette.faint)
    x = x + keys_width + label_width + 22
  end
end

return menu
