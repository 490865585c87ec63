-- Panels, figures and shaded blocks in the arcade's look. Call these inside `draw`.
-- Wherever one takes a colour, a name from the palette will do.

local default_palette = require("lib.palette")

local hud = {}

local GLOW_BANDS = 20

---@return Palette
local function palette() return rules.palette or default_palette end

---The game's palette, or else the arcade's. This and the next two work outside `draw` too.
hud.palette = palette

---@param colour Colour a colour, or the name of one in the palette
---@return Colour
function hud.colour(colour) return palette()[colour] or colour end

local names_found = {}

---The name that a colour has in the palette, if it has one.
---@param colour Colour?
---@return string?
function hud.name_of(colour)
  if colour == nil or palette()[colour] then return nil end
  if palette()[names_found[colour]] == colour then return names_found[colour] end
  for name, known in pairs(palette()) do
    if known == colour then
      names_found[colour] = name
      return name
    end
  end
end

---A pattern of four rows of four for each name in the palette. `lib.colour_blind` fills this in.
---@type table<string, { ink: Colour, rows: string[] }>
hud.patterns = {}

---Marks the middle of a box with its colour's pattern, if it has one.
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
---@param ink Colour? in place of the one that suits that colour
---@return boolean has_pattern
function hud.pattern(x, y, width, height, colour, ink)
  local pattern, side = next(hud.patterns) and hud.patterns[hud.name_of(hud.colour(colour))], math.min(width, height)
  if not pattern or side < 7 then return false end
  local unit = side // 6
  ink = hud.colour(ink or pattern.ink)
  local left, top = (x + width / 2 - 2 * unit) // 1, (y + height / 2 - 2 * unit) // 1
  for row, marks in ipairs(pattern.rows) do
    for from, to in marks:gmatch("()#+()") do
      gfx.rect(left + (from - 1) * unit, top + (row - 1) * unit, (to - from) * unit, unit, ink)
    end
  end
  return true
end

---Fills the screen with the ground and a faint grid of dots.
function hud.backdrop()
  gfx.clear(palette().ground)
  local rect, dot = gfx.rect, palette().panel
  for y = 3, gfx.height, 16 do
    for x = 7, gfx.width, 16 do
      rect(x, y, 2, 2, dot)
    end
  end
end

---Fills a box with the ground, which glows with a colour towards the bottom.
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
function hud.glow(x, y, width, height, colour)
  colour = hud.colour(colour)
  for band = 0, GLOW_BANDS - 1 do
    local top, bottom, depth = height * band // GLOW_BANDS, height * (band + 1) // GLOW_BANDS, band / GLOW_BANDS
    gfx.rect(x, y + top, width, bottom - top, gfx.mix(palette().ground, colour, 0.03 + 0.16 * depth * depth))
  end
end

---A box with a border just outside it, and a title inside its top edge.
---@param x number
---@param y number
---@param width number
---@param height number
---@param title string?
function hud.panel(x, y, width, height, title)
  gfx.rect(x, y, width, height, palette().panel)
  gfx.frame(x - 2, y - 2, width + 4, height + 4, palette().raised, 2)
  if title then gfx.text(title:upper(), x + 8, y + 4, palette().faint) end
end

---A block lit from the top left, with its colour's pattern.
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
function hud.block(x, y, width, height, colour)
  local edge = math.min(width, height) >= 12 and 2 or 1
  gfx.rect(x, y, width, height, hud.colour(colour))
  gfx.rect(x, y, width - edge, edge, "#ffffff70")
  gfx.rect(x, y + edge, edge, height - 2 * edge, "#ffffff38")
  gfx.rect(x + width - edge, y, edge, height - edge, "#00000040")
  gfx.rect(x, y + height - edge, width, edge, "#00000070")
  hud.pattern(x, y, width, height, colour)
end

---A label over a large figure, 32 pixels high in all. A figure too long for `width` is drawn small.
---@param label string
---@param figure string|number
---@param x number
---@param y number
---@param width number
---@param colour Colour?
function hud.figure(label, figure, x, y, width, colour)
  local size = gfx.measure(figure, { font = "title", size = 2 }) <= width and 2 or 1
  gfx.text(label:upper(), x, y, palette().faint)
  gfx.text(figure, x, y + 14, hud.colour(colour or "text"), { font = "title", size = size })
end

---One line, 12 pixels high: a label on the left and a figure on the right.
---@param label string
---@param figure string|number
---@param x number
---@param y number
---@param width number
---@param colour Colour?
function hud.row(label, figure, x, y, width, colour)
  gfx.text(label, x, y, palette().faint)
  gfx.text(figure, x + width, y, hud.colour(colour or "text"), { align = "right" })
end

---A row for each `{ label, action }`, showing the key that the player has bound to it.
---@param help [string, string][]
---@param x number
---@param y number
---@param width number
---@param player integer?
function hud.keys(help, x, y, width, player)
  for line, entry in ipairs(help) do
    hud.row(entry[1], input.label(entry[2], player), x, y + 12 * (line - 1), width)
  end
end

---A bar that is `share` full, from 0 to 1.
---@param share number
---@param x number
---@param y number
---@param width number
---@param colour Colour?
function hud.bar(share, x, y, width, colour)
  gfx.rect(x, y, width, 4, palette().raised)
  gfx.rect(x, y, width * math.max(0, math.min(1, share)), 4, hud.colour(colour or "accent"))
end

---Large words with a shadow, centred on `x`.
---@param text string|number
---@param x number
---@param y number
---@param colour Colour?
---@param size integer?
function hud.banner(text, x, y, colour, size)
  local style = { font = "title", size = size or 2, align = "center" }
  gfx.text(text, x + style.size, y + style.size, "#000000b0", style)
  gfx.text(text, x, y, hud.colour(colour or "accent"), style)
end

---A banner on a dark strip across the play, 36 pixels high, or 48 with a line of `detail`.
---@param text string
---@param x number the strip's left edge
---@param y number
---@param width number
---@param colour Colour?
---@param detail string?
function hud.ribbon(text, x, y, width, colour, detail)
  local height, middle = detail and 48 or 36, x + width // 2
  local size = gfx.measure(text, { font = "title", size = 2 }) <= width and 2 or 1
  width = math.max(width, gfx.measure(text, { font = "title", size = size }) + 8)
  x = middle - width // 2
  gfx.rect(x, y, width, height, gfx.fade(palette().ground, 0.8))
  gfx.rect(x, y, width, 1, palette().raised)
  gfx.rect(x, y + height - 1, width, 1, palette().raised)
  hud.banner(text, middle, y + 18 - 4 * size, colour, size)
  if not detail then return end
  gfx.push()
  gfx.clip(x, y, width, height)
  gfx.text(detail, middle, y + 31, palette().text, { align = "center" })
  gfx.pop()
end

---Seconds as `1:05`, or as `1:05.25` with `hundredths`. This works outside `draw` too.
---@param seconds number
---@param hundredths boolean?
---@return string
function hud.clock(seconds, hundredths)
  local count = math.floor(math.max(0, seconds) * 100 + 0.5)
  local text = ("%d:%02d"):format(count // 6000, count // 100 % 60)
  return hundredths and ("%s.%02d"):format(text, count % 100) or text
end

return hud
