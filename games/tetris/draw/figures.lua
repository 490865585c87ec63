-- The figures beside a well. `rules.figures_to_draw` chooses among the game's own, and a mod's are all shown.

local best = require("lib.best")
local hud = require("lib.hud")
local paint = require("draw.paint")
local status = require("lib.status")

-- stylua: ignore
local OWN = {
  Score = true, Level = true, Lines = true, Sent = true,
  Time = true, ["Pieces/s"] = true, Faults = true, Combo = true, B2B = true,
}
local PAD = 7

local figures = {}

---Sorts the rows into those to draw large, the most important first, and those to draw small.
---@param rows StatusRow[]
---@param most_large integer
---@return StatusRow[] large
---@return StatusRow[] small
function figures.choose(rows, most_large)
  local chosen, is_placed = { large = {}, small = {} }, {}
  local function place(row, size)
    is_placed[row], row.large = true, size == "large" and #chosen.large < most_large
    table.insert(row.large and chosen.large or chosen.small, row)
  end
  for _, size in ipairs { "large", "small" } do
    for _, label in ipairs(rules.figures_to_draw[size]) do
      for _, row in ipairs(rows) do
        if row.label == label and not is_placed[row] then place(row, size) end
      end
    end
  end
  for _, row in ipairs(rows) do
    if not (is_placed[row] or OWN[row.label]) then place(row, row.large and "large" or "small") end
  end
  for _, row in ipairs(#state.wells == 1 and best.rows(rules.goal and true) or {}) do
    place(row, "small")
  end
  return chosen.large, chosen.small
end

---@param row StatusRow
---@param x number
---@param y number
---@param width number
---@param size integer
---@param colour Colour
local function draw_large(row, x, y, width, size, colour)
  local figure = row.figure or ""
  gfx.text(row.label:upper(), x, y, rules.palette.faint)
  gfx.text(
    figure,
    x,
    y + 13,
    hud.colour(row.colour or colour),
    { font = "title", size = paint.size_for(figure, width, size) }
  )
  if row.share then hud.bar(row.share, x, y + 14 + (row.figure and 8 * size or 0), width - 6, row.colour) end
end

---The first across the top of a plate, and the rest in pairs below it, or in a column where it is narrow.
---@param rows StatusRow[]
---@param x number
---@param bottom number
---@param width number
function figures.draw_large(rows, x, bottom, width)
  if #rows == 0 then return end
  local columns, first_size = width >= 160 and #rows > 2 and 2 or 1, width >= 100 and 3 or 2
  local first_height = 21 + 8 * first_size
  local height = PAD + first_height + math.ceil((#rows - 1) / columns) * 35
  local y, each = bottom - height + PAD - 2, (width - PAD) // columns
  paint.plate(x, bottom - height, width, height)
  draw_large(rows[1], x + PAD, y, width - PAD, first_size, "accent")
  for place = 0, #rows - 2 do
    draw_large(
      rows[place + 2],
      x + PAD + place % columns * each,
      y + first_height + place // columns * 35,
      each,
      2,
      "text"
    )
  end
end

---A line for each on a plate, or two lines where it is narrow.
---@param rows StatusRow[]
---@param x number
---@param bottom number
---@param width number
---@return number top
function figures.draw_small(rows, x, bottom, width)
  if #rows == 0 then return bottom end
  local is_narrow = width < 100
  local each = is_narrow and math.min(25, 190 // #rows) or 13
  local y = bottom - #rows * each - 10
  paint.plate(x, y, width, bottom - y)
  for index, row in ipairs(rows) do
    local top = y + 5 + (index - 1) * each
    if is_narrow then
      gfx.text(row.label, x + 5, top, rules.palette.faint)
      gfx.text(row.figure or "", x + 5, top + 11, hud.colour(row.colour or "text"))
      if row.share then hud.bar(row.share, x + 5, top + 14, width - 10, row.colour) end
    else
      status.draw(row, x + PAD, top, width - 2 * PAD)
    end
  end
  return y
end

return figures
