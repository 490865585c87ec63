-- The card beside the field when a maze is over: the stars that it earned, and what to do next.

local card = require("draw.card")
local menu = require("lib.menu")
local paint = require("draw.paint")
local sounds = require("lib.sounds")

local result = {}

local STAR_TICKS = 12 -- from one star's arrival to the next
local LOCKOUT_TICKS = 30 -- so that a key which was meant for the snake chooses nothing
local BUTTON_PITCH, BUTTON_HEIGHT = 23, 20

---@class MazeResult
---@field stars integer 0 if the maze was not cleared
---@field is_unhurt boolean
---@field is_in_time boolean
---@field choices string[]
---@field chosen integer
---@field shown_at integer

---One for clearing the maze, one for never crashing, and one for keeping to par.
---@param is_unhurt boolean
---@param is_in_time boolean
---@return integer
function result.stars(is_unhurt, is_in_time) return 1 + (is_unhurt and 1 or 0) + (is_in_time and 1 or 0) end

---@param is_cleared boolean
---@param is_unhurt boolean
---@param is_in_time boolean
function result.show(is_cleared, is_unhurt, is_in_time)
  local has_next = is_cleared and state.level.number < #rules.levels
  state.maze_result = {
    stars = is_cleared and result.stars(is_unhurt, is_in_time) or 0,
    is_unhurt = is_unhurt,
    is_in_time = is_in_time,
    choices = has_next and { "Next", "Again", "Mazes" } or is_cleared and { "Mazes", "Again" } or { "Again", "Mazes" },
    chosen = 1,
    shown_at = run.tick,
  }
end

---@param shown MazeResult
---@return Button[]
local function buttons_of(shown)
  local buttons = {}
  for index, label in ipairs(shown.choices) do
    local y = card.BOTTOM - 4 - (#shown.choices - index + 1) * BUTTON_PITCH
    buttons[index] = { x = card.RIGHT + card.PADDING, y = y, width = card.INNER, height = BUTTON_HEIGHT, label = label }
  end
  return buttons
end

---Call it in each tick.
---@return string? label that of the button which the player has just pressed
function result.choice()
  local shown = state.maze_result
  if not shown then return nil end
  input.pointing()
  local age = run.tick - shown.shown_at
  local star = age // STAR_TICKS
  if age % STAR_TICKS == 0 and star >= 1 and star <= shown.stars then sound.play(sounds.coin, { pitch = 4 * star }) end
  if age < LOCKOUT_TICKS then return nil end

  local x, y, has_moved = input.pointer()
  local _, pointed = menu.box_at(buttons_of(shown), x, y)
  local _, step = menu.direction()
  shown.chosen = has_moved and pointed or (shown.chosen + step - 1) % #shown.choices + 1
  if input.pressed("ui_click") then return shown.choices[pointed] end
  return input.pressed("ui_confirm") and shown.choices[shown.chosen] or nil
end

---@param shown MazeResult
---@param top number
local function draw_stars(shown, top)
  local age, left = run.tick - shown.shown_at, card.RIGHT + card.PADDING
  for star = 1, 3 do
    local x, y, since = left + 32 * star - 16, top + (star == 2 and 14 or 18), age - star * STAR_TICKS
    local is_lit = star <= shown.stars and since >= 0
    paint.star(x, y, is_lit and 14 + math.max(0, 8 - since) or 12, is_lit)
  end
  local merits = { { "Cleared", true }, { "No crash", shown.is_unhurt }, { "Within par", shown.is_in_time } }
  for line, merit in ipairs(merits) do
    local y = top + 24 + 13 * line
    paint.star(left + 10, y + 6, 5, merit[2])
    gfx.text(merit[1], left + 22, y, merit[2] and rules.palette.text or gfx.fade(rules.palette.text, 0.5))
  end
end

on("draw", function()
  local shown = state.maze_result
  if not shown then return end
  local buttons = buttons_of(shown)
  local top = buttons[1].y - (shown.stars > 0 and 104 or 26)
  card.plate(card.RIGHT, top, card.BOTTOM - top)
  local heading = ({ "Cleared!", "Well done!", "Perfect!" })[shown.stars] or "Not this time"
  gfx.text(heading, card.RIGHT + card.WIDTH // 2, top + 9, rules.palette.accent, { font = "title", align = "center" })
  if shown.stars > 0 then draw_stars(shown, top + 22) end
  for index, button in ipairs(buttons) do
    button.colour = index == shown.chosen and rules.palette.accent or "#ffffffc0"
    menu.button(button)
  end
end, 1)

return result
