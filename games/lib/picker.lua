-- A page of thumbnails to choose from, with stars and locks. docs/levels.md shows how to use it.

local hud = require("lib.hud")
local icons = require("lib.icons")
local menu = require("lib.menu")
local sounds = require("lib.sounds")

local picker = {}

local AREA = menu.box(30, 40, 580, 270)
local GAP, CAPTION_HEIGHT, BUTTON_WIDTH = 8, 18, 84
local ARROWS = { menu.box(4, 151, 20, 40), menu.box(616, 151, 20, 40) }

---@class PickerItem
---@field title string
---@field stars integer? how many it has earned; with none, no stars are shown
---@field locked boolean?
---@field detail string? shown while the cursor is on it

---@class PickerSpec
---@field title string
---@field draw_thumbnail fun(item: any, x: number, y: number, width: number, height: number, index: integer)
---@field pick fun(item: any, index: integer) the picker has closed by then
---@field columns integer? 5 unless given
---@field rows integer? 3 unless given
---@field most_stars integer? 3 unless given
---@field buttons { label: string, press: fun() }[]? each closes the picker too
---@field draw_ground fun()? in place of the usual backdrop

---@class PickerState
---@field id integer which of the game's pickers is open
---@field items PickerItem[]
---@field chosen integer
---@field button integer? the cursor is on this button
---@field opened_at integer

---@class State
---@field picker PickerState? kept by `lib.picker`, while one is open

---@param spec PickerSpec
---@return integer columns, integer per_page
local function shape_of(spec) return spec.columns or 5, (spec.columns or 5) * (spec.rows or 3) end

---The cards of the page that the chosen item is on, and how many items come before them.
---@param spec PickerSpec
---@param open PickerState
---@return Box[], integer
local function cards_of(spec, open)
  local columns, per_page = shape_of(spec)
  local across, down = (AREA.width + GAP) // columns, (AREA.height + GAP) // (per_page // columns)
  local cards, before = {}, (open.chosen - 1) // per_page * per_page
  for place = 0, math.min(per_page, #open.items - before) - 1 do
    local x, y = AREA.x + place % columns * across, AREA.y + place // columns * down
    table.insert(cards, menu.box(x, y, across - GAP, down - GAP))
  end
  return cards, before
end

---@param spec PickerSpec
---@return Button[]
local function buttons_of(spec)
  local buttons, count = {}, #(spec.buttons or {})
  for index = 1, count do
    local x = AREA.x + AREA.width + GAP - (count - index + 1) * (BUTTON_WIDTH + GAP)
    buttons[index] = { x = x, y = 317, width = BUTTON_WIDTH, height = 22, label = spec.buttons[index].label }
  end
  return buttons
end

---@param spec PickerSpec
---@param open PickerState
---@param step integer
---@param shift integer? how far the cursor moves on the new page
local function turn_page(spec, open, step, shift)
  local _, per_page = shape_of(spec)
  local page = (open.chosen - 1) // per_page + step
  if page < 0 or page * per_page >= #open.items then return end
  open.chosen, open.button = math.min(open.chosen + step * per_page + (shift or 0), #open.items), nil
end

---@param spec PickerSpec
---@param open PickerState
local function move(spec, open)
  local dx, dy = menu.direction()
  local columns, button_count = shape_of(spec), #(spec.buttons or {})
  local cards, before = cards_of(spec, open)
  local place = open.chosen - before - 1
  local column, row = place % columns + dx, place // columns + dy
  if open.button then
    open.button = dy >= 0 and math.max(1, math.min(open.button + dx, button_count)) or nil
  elseif column < 0 or column >= columns then
    turn_page(spec, open, dx, -dx * (columns - 1))
  elseif dy > 0 and row * columns >= #cards then
    open.button = button_count > 0 and 1 or nil
  elseif row >= 0 then
    open.chosen = math.max(1, before + math.min(row * columns + column + 1, #cards))
  end
end

---Puts the cursor on whatever is at this point, and says whether anything is.
---@param spec PickerSpec
---@param open PickerState
---@return boolean
local function point(spec, open, x, y)
  local cards, before = cards_of(spec, open)
  local _, place = menu.box_at(cards, x, y)
  local _, button = menu.box_at(buttons_of(spec), x, y)
  if not (place or button) then return false end
  open.chosen, open.button = place and before + place or open.chosen, button
  return true
end

---@param spec PickerSpec
---@param open PickerState
local function confirm(spec, open)
  local item = open.items[open.chosen]
  if open.button then
    state.picker = nil
    spec.buttons[open.button].press()
  elseif item and not item.locked then
    state.picker = nil
    spec.pick(item, open.chosen)
  else
    sound.play(sounds.hurt)
  end
end

---@param spec PickerSpec
---@param open PickerState
local function tick(spec, open)
  local chosen, button = open.chosen, open.button
  local x, y, has_moved = input.pointer()
  if has_moved then point(spec, open, x, y) end
  move(spec, open)
  for _, press in ipairs(menu.presses()) do
    local is_click = press.action == "ui_click"
    local _, arrow = menu.box_at(is_click and ARROWS or {}, press.x, press.y)
    if press.action == "ui_previous" or arrow == 1 then turn_page(spec, open, -1) end
    if press.action == "ui_next" or arrow == 2 then turn_page(spec, open, 1) end
    if press.action == "ui_confirm" or is_click and point(spec, open, press.x, press.y) then
      return confirm(spec, open)
    end
  end
  if chosen ~= open.chosen or button ~= open.button then sound.play(sounds.blip) end
end

---@param spec PickerSpec
---@param item PickerItem
---@param index integer
---@param card Box
---@param is_chosen boolean
local function draw_card(spec, item, index, card, is_chosen)
  local palette = hud.palette()
  local x, y, width, height = card.x + 2, card.y + 2, card.width - 4, card.height - 2 - CAPTION_HEIGHT
  menu.plate(card, is_chosen and palette.accent or item.locked and palette.panel or palette.raised)
  gfx.push()
  gfx.clip(x, y, width, height)
  gfx.clear(palette.ground)
  spec.draw_thumbnail(item, x, y, width, height, index)
  if item.locked then
    gfx.clear(gfx.fade(palette.ground, 0.85))
    gfx.translate(x + width // 2 - 9, y + height // 2 - 9)
    gfx.scale(2)
    menu.icon(icons.lock, 0, 0, palette.faint)
  end
  gfx.pop()

  local stars = item.stars and not item.locked and (spec.most_stars or 3) or 0
  if stars > 0 then gfx.rect(x + width - 10 * stars - 3, y + height - 12, 10 * stars + 3, 12, palette.ground) end
  for star = 1, stars do
    local colour = star <= item.stars and palette.yellow or palette.raised
    menu.icon(icons.star, x + width - 10 * (stars - star + 1) - 1, y + height - 10, colour)
  end
  local ink = is_chosen and palette.ground or item.locked and palette.faint or palette.text
  gfx.text(menu.cut(item.title, width - 4), x + width // 2, y + height + 3, ink, { align = "center" })
end

---@param spec PickerSpec
---@param open PickerState
local function draw_heading(spec, open)
  local palette, earned, possible = hud.palette(), 0, 0
  gfx.text(spec.title, AREA.x, 18, palette.accent, { font = "title", size = 2 })
  for _, item in ipairs(open.items) do
    earned, possible = earned + (item.stars or 0), possible + (item.stars and (spec.most_stars or 3) or 0)
  end
  if possible == 0 then return end
  local total, right = ("%d / %d"):format(earned, possible), AREA.x + AREA.width
  gfx.text(total, right, 21, palette.text, { align = "right" })
  menu.icon(icons.star, right - gfx.measure(total) - 14, 22, palette.yellow)
end

---@param spec PickerSpec
---@param open PickerState
local function draw(spec, open)
  local palette, draw_ground = hud.palette(), spec.draw_ground or hud.backdrop
  draw_ground()
  draw_heading(spec, open)
  local cards, before = cards_of(spec, open)
  for place, card in ipairs(cards) do
    local index = before + place
    draw_card(spec, open.items[index], index, card, index == open.chosen and not open.button)
  end
  for side, has_more in ipairs { before > 0, before + #cards < #open.items } do
    local x, y, icon = ARROWS[side].x, ARROWS[side].y, side == 1 and icons.left or icons.right
    if has_more then menu.button { x = x, y = y, width = 20, height = 40, icon = icon } end
  end
  local buttons, item = buttons_of(spec), open.items[open.chosen]
  for index, button in ipairs(buttons) do
    button.colour = index == open.button and palette.accent or nil
    menu.button(button)
  end
  if item then
    local words = ("%d. %s"):format(open.chosen, item.title) .. (item.detail and "  ·  " .. item.detail or "")
    gfx.text(menu.cut(words, AREA.width - #buttons * (BUTTON_WIDTH + GAP)), AREA.x, 322, palette.text)
  end
  menu.help { { "Choose", "ui_confirm" }, #cards < #open.items and { "Page", "ui_previous", "ui_next" } or nil }
end

local count = 0

---Makes a picker. Call it while loading.
---@param spec PickerSpec
---@return Picker
function picker.new(spec)
  count = count + 1
  local id = count

  ---@class Picker
  local made = {}

  ---@return boolean
  function made.is_open() return state.picker ~= nil and state.picker.id == id end

  ---Shows the items, which are kept in `state` meanwhile.
  ---@param items PickerItem[]
  ---@param chosen integer?
  function made.open(items, chosen)
    state.picker = { id = id, items = items, chosen = math.max(1, math.min(chosen or 1, #items)), opened_at = run.tick }
  end

  function made.close()
    if made.is_open() then state.picker = nil end
  end

  on("tick", function()
    if not made.is_open() then return end
    input.pointing()
    -- The press that opened it must not choose from it.
    if state.picker.opened_at < run.tick then tick(spec, state.picker) end
  end, menu.ORDER)

  on("draw", function()
    if made.is_open() then draw(spec, state.picker) end
  end, menu.ORDER)

  return made
end

---A thumbnail of a level's rows, as large as fits in the box. A character with no colour is left out.
---@param rows string[]
---@param x number
---@param y number
---@param width number
---@param height number
---@param colours table<string, Colour> by character
---@param aspect number? a cell's width over its height: 1 unless given
function picker.draw_rows(rows, x, y, width, height, colours, aspect)
  local columns = #(rows[1] or "")
  local down = math.min(width / columns / (aspect or 1), height / #rows)
  down = down >= 1 and down // 1 or down
  local across = down * (aspect or 1)
  local left, top, seam = x + (width - across * columns) // 2, y + (height - down * #rows) // 2, down >= 5 and 1 or 0
  for row, cells in ipairs(rows) do
    for column = 1, #cells do
      local colour = colours[cells:sub(column, column)]
      if colour then
        gfx.rect(left + (column - 1) * across, top + (row - 1) * down, across - seam, down - seam, colour)
      end
    end
  end
end

return picker
