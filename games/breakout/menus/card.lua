-- The card that ends an attempt: the score, the stars, and where to go next.

local attempts = require("menus.attempts")
local hud = require("lib.hud")
local icons = require("lib.icons")
local menu = require("lib.menu")
local sounds = require("lib.sounds")

local card = {}

local BOX = menu.box(170, 76, 300, 208)
local BUTTON_WIDTH, BUTTON_GAP = 84, 8
local WAIT_TICKS, BOSS_WAIT_TICKS, STAR_TICKS = 50, 125, 14

---@class CardSpec
---@field way_out string the label of the button that leaves
---@field leave fun(challenge: Challenge)
---@field go_on fun(challenge: Challenge) after a level that was cleared

---The three things that earn a star, and whether this result did them.
---@param best LevelBest?
---@param par integer
---@return [string, boolean][]
function card.goals(best, par)
  return {
    { "Clear it", best ~= nil },
    { "Lose no life", best ~= nil and best.is_flawless == true },
    { "Beat " .. hud.clock(par), best ~= nil and best.is_swift == true },
  }
end

---@param x number its middle
---@param y number
---@param size number
---@param is_earned boolean
function card.star(x, y, size, is_earned)
  gfx.push()
  gfx.translate((x - 4.5 * size) // 1, (y - 4.5 * size) // 1)
  gfx.scale(size)
  menu.icon(icons.star, 0, 1, "#00000080")
  menu.icon(icons.star, 0, 0, is_earned and rules.palette.yellow or "#4a5384")
  gfx.pop()
end

---Ticks since the card came up. It waits until the fireworks have been seen.
---@return integer? age nil if there is no card
local function age_of_card()
  local attempt = state.attempt
  if not (attempt and attempt.ended_at) then return nil end
  local age = run.tick - attempt.ended_at - (attempt.result and attempt.has_boss and BOSS_WAIT_TICKS or WAIT_TICKS)
  return age >= 0 and age or nil
end

---@param spec CardSpec
---@return (Button|{ press: fun(challenge: Challenge) })[]
local function buttons_of(spec)
  local buttons = { { label = "Again", press = attempts.start }, { label = spec.way_out, press = spec.leave } }
  if state.attempt.result then table.insert(buttons, 1, { label = "Next", press = spec.go_on }) end
  local left = BOX.x + (BOX.width + BUTTON_GAP - #buttons * (BUTTON_WIDTH + BUTTON_GAP)) / 2
  for index, button in ipairs(buttons) do
    button.x, button.y = left + (index - 1) * (BUTTON_WIDTH + BUTTON_GAP), BOX.y + BOX.height - 36
    button.width, button.height = BUTTON_WIDTH, 24
  end
  return buttons
end

---@param spec CardSpec
---@param age integer
local function tick(spec, age)
  local attempt, buttons = assert(state.attempt), buttons_of(spec)
  local goal = age % STAR_TICKS == 0 and card.goals(attempt.result, 0)[age // STAR_TICKS]
  if goal and goal[2] then sound.play(sounds.coin, { pitch = 4 * (age // STAR_TICKS - 1) }) end
  input.pointing()
  local x, y, has_moved = input.pointer()
  local _, pointed = menu.box_at(has_moved and buttons or {}, x, y)
  attempt.button = pointed or math.max(1, math.min((attempt.button or 1) + menu.direction(), #buttons))
  for _, press in ipairs(menu.presses()) do
    local clicked = press.action == "ui_click" and menu.box_at(buttons, press.x, press.y)
    local button = clicked or press.action == "ui_confirm" and buttons[attempt.button or 1]
    if button then return button.press(attempt.challenge) end
  end
end

---@param attempt Attempt
---@param age integer
local function draw_stars(attempt, age)
  for index, goal in ipairs(card.goals(attempt.result, attempt.challenge.par)) do
    local x, since = gfx.width / 2 + (index - 2) * 90, age - index * STAR_TICKS
    local is_lit = goal[2] and since >= 0
    local swell = is_lit and not options.reduced_motion and math.max(0, 2 - since // 3) or 0
    card.star(x, BOX.y + 68, 4 + swell, is_lit)
    gfx.text(goal[1], x, BOX.y + 94, is_lit and rules.palette.text or rules.palette.faint, { align = "center" })
  end
end

---@param spec CardSpec
---@param age integer
local function draw(spec, age)
  local attempt, palette, middle = assert(state.attempt), rules.palette, gfx.width / 2
  local result, best = attempt.result, attempt.best
  gfx.rect(0, 25, gfx.width, gfx.height, gfx.fade(palette.ground, math.min(0.45, age / 20)))
  hud.panel(BOX.x, BOX.y, BOX.width, BOX.height)
  local heading = not result and "Out of lives" or attempt.has_boss and "Boss beaten!" or "Level clear!"
  hud.banner(heading, middle, BOX.y + 16, result and "accent" or "red")
  draw_stars(attempt, age)
  hud.banner(state.score, middle, BOX.y + 120, "text", 3)
  if result and best and result.score > best.score then
    gfx.text("A new best! It was " .. best.score, middle, BOX.y + 151, palette.green, { align = "center" })
  elseif best then
    gfx.text("Your best is " .. best.score, middle, BOX.y + 151, palette.faint, { align = "center" })
  end
  for index, button in ipairs(buttons_of(spec)) do
    button.colour = index == (attempt.button or 1) and palette.accent or nil
    menu.button(button)
  end
  gfx.rect(0, gfx.height - 17, gfx.width, 17, palette.ground)
  menu.help { { "Move", "ui_left", "ui_right" }, { "Choose", "ui_confirm" } }
end

---Says where the card's buttons lead. Call it once, while loading.
---@param spec CardSpec
function card.define(spec)
  on("tick", function()
    local age = age_of_card()
    if age and not run.finished then tick(spec, age) end
  end, menu.ORDER)

  on("draw", function()
    local age = age_of_card()
    if age then draw(spec, age) end
  end, menu.ORDER)

  on("press", function(e)
    if e.action == "leave" and state.attempt then spec.leave(state.attempt.challenge) end
  end)
end

return card
