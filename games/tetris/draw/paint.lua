-- Small strokes that the layers and the looks share.

local hud = require("lib.hud")

local paint = {}

local BANDS = 18

---The box behind a group of figures or pieces. This is what `rules.draw.plate` is, unless a look changes it.
---@param x number
---@param y number
---@param width number
---@param height number
function paint.glass(x, y, width, height)
  gfx.rect(x, y, width, height, gfx.fade(rules.palette.ground, 0.88))
  gfx.frame(x, y, width, height, gfx.fade(rules.palette.faint, 0.3))
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param title string?
function paint.plate(x, y, width, height, title)
  local draw = rules.draw.plate or paint.glass
  draw(x, y, width, height)
  if title then gfx.text(title:upper(), x + 7, y + 4, rules.palette.faint) end
end

---Fills the screen's width with bands that go from one colour to another.
---@param top number
---@param bottom number
---@param from Colour
---@param to Colour
function paint.sky(top, bottom, from, to)
  for band = 0, BANDS - 1 do
    local y, next_y = top + (bottom - top) * band // BANDS, top + (bottom - top) * (band + 1) // BANDS
    gfx.rect(0, y, gfx.width, next_y - y, gfx.mix(from, to, (band / (BANDS - 1)) ^ 1.5))
  end
end

---A list of things for scenery, each with numbers from 0 to 1 that look like chance, and are always the same.
---@param count integer
---@param seed integer
---@return { x: number, y: number, size: number }[]
function paint.scatter(count, seed)
  local function roll()
    seed = (seed * 1103515245 + 12345) % 2 ^ 31 // 1 | 0
    return (seed >> 8) / 2 ^ 23
  end
  local things = {}
  for index = 1, count do
    things[index] = { x = roll(), y = roll(), size = roll() }
  end
  return things
end

---The clock by which scenery moves. It stands still for a player who wants less motion.
---@return number
function paint.seconds() return options.reduced_motion and 0 or run.tick / run.ticks_per_second end

---How far something that began at this tick has come, from 0 to 1, or nil once it is over.
---@param born integer?
---@param ticks integer
---@return number?
function paint.age(born, ticks)
  local age = born and (run.tick - born) / ticks
  return age and age >= 0 and age < 1 and age or nil
end

---Text with a shadow, which can be read over any scenery.
---@param text string|number
---@param x number
---@param y number
---@param colour Colour
---@param style TextStyle
---@param opacity number?
function paint.words(text, x, y, colour, style, opacity)
  local depth = style.size or 1
  gfx.text(text, x + depth, y + depth, gfx.fade("#000000", 0.75 * math.min(1, opacity or 1)), style)
  gfx.text(text, x, y, gfx.fade(hud.colour(colour), opacity or 1), style)
end

---The largest size, up to `most`, at which this text fits the width in the title font.
---@param text string|number
---@param width number
---@param most integer
---@return integer
function paint.size_for(text, width, most)
  return math.max(1, math.min(most, math.floor(width / math.max(1, (gfx.measure(text, { font = "title" }))))))
end

return paint
