-- The cards that stand in the columns on either side of the field, and the rows of figures on them.

local hud = require("lib.hud")
local keys = require("draw.keys")
local paint = require("draw.paint")
local status = require("lib.status")
local view = require("draw.view")

local card = { WIDTH = 110, PADDING = 7, INNER = 96, LEFT = 5, RIGHT = 525, TOP = 20, BOTTOM = 336 }

---Snake's own rows may have these in place of a figure.
---@class CardRow: StatusRow
---@field stars integer? so many of three
---@field pips [integer, integer]? so many of so many
---@field note string? a line of words, which may wrap
---@field keys KeyRow?

---@class Card
---@field title string?
---@field colour Colour? the title's
---@field rows CardRow[]

---@param x number
---@param y number
---@param height number
function card.plate(x, y, height)
  local colour = hud.colour(view.theme().card)
  paint.rounded(x, y + 3, card.WIDTH, height, "#00000040")
  paint.rounded(x, y, card.WIDTH, height, paint.lighter(colour, 0.25))
  paint.rounded(x + 1, y + 1, card.WIDTH - 2, height - 2, colour)
end

---@param row CardRow
---@return integer
local function height_of(row)
  if row.keys then return keys.height(row.keys) end
  if row.note then return select(2, gfx.measure(row.note, { wrap = card.INNER })) + 4 end
  if row.pips then return 20 end
  return row.large and 44 or status.height(row)
end

---A figure as large as fits, under its label.
---@param row CardRow
---@param x number
---@param y number
local function draw_large(row, x, y)
  local figure = row.figure or ""
  local size = math.max(1, math.min(3, card.INNER // math.max(1, (gfx.measure(figure, { font = "title" })))))
  gfx.text(row.label:upper(), x, y, rules.palette.faint)
  gfx.text(figure, x, y + 27 - 4 * size, hud.colour(row.colour or "yellow"), { font = "title", size = size })
end

---@param row CardRow
---@param x number
---@param y number
local function draw_row(row, x, y)
  if row.keys then return keys.draw(row.keys, x, y, card.INNER) end
  if row.note then return gfx.text(row.note, x, y, rules.palette.text, { wrap = card.INNER }) end
  if row.large then return draw_large(row, x, y) end
  if row.pips then
    local pitch = math.min(18, card.INNER // row.pips[2])
    for pip = 1, row.pips[2] do
      paint.star(x + (pip - 0.5) * pitch, y + 8, math.min(7, pitch // 2), pip <= row.pips[1])
    end
    return
  end
  status.draw(row, x, y, card.INNER)
  for star = 1, row.stars and 3 or 0 do
    paint.star(x + card.INNER + 13 * star - 45, y + 6, 6, star <= row.stars)
  end
end

---@param content Card
---@return integer
function card.height(content)
  local height = content.title and 24 or 10
  for _, row in ipairs(content.rows) do
    height = height + height_of(row)
  end
  return height
end

---@param content Card
---@param x number
---@param y number
function card.draw(content, x, y)
  local height = card.height(content)
  card.plate(x, y, height)
  gfx.push()
  gfx.clip(x + 3, y, card.WIDTH - 6, height)
  x, y = x + card.PADDING, y + 6
  if content.title then
    local colour = content.colour and paint.lighter(content.colour, 0.2) or rules.palette.text
    gfx.text(content.title:upper(), x, y + 2, colour, { font = "title" })
    y = y + 14
  end
  for _, row in ipairs(content.rows) do
    draw_row(row, x, y)
    y = y + height_of(row)
  end
  gfx.pop()
end

return card
