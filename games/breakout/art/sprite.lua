-- Small pictures, written as text. Each letter is a pixel of one of the inks below, and a dot is empty.
-- A row that ends in `|` is the left half of a row, and the right half mirrors it.

local sprite = {}

-- A capital is the darker shade.
local INKS = {
  w = "#ffffff",
  W = "#c3cbe8",
  s = "#8b93b8",
  S = "#4c5278",
  k = "#14101f",
  r = "#ff4d5a",
  R = "#a81f3d",
  o = "#ff9430",
  O = "#a8501e",
  y = "#ffe45c",
  Y = "#dba32a",
  g = "#6fe86a",
  G = "#279a4d",
  c = "#8ff3ff",
  C = "#2fb1d9",
  b = "#5b82ff",
  B = "#2c3fa8",
  p = "#c583ff",
  P = "#7238b8",
  n = "#ffa3cf",
  N = "#e0569b",
}

---@class Sprite
---@field width integer
---@field height integer
---@field strokes [integer, integer, integer, Colour][] x, y, length and ink
---@field shape [integer, integer, integer][] all that is not empty, whatever its ink

-- Each picture is read once, when it is first drawn.
---@type table<string, Sprite>
local known = {}

---@param picture string
---@return Sprite
local function read(picture)
  local made = { width = 0, height = 0, strokes = {}, shape = {} }
  for written in picture:gmatch("%S+") do
    local half = written:match("^(.*)|$")
    local row, y = half and half .. half:reverse() or written, made.height
    for from, to in row:gmatch("()[^.]+()") do
      table.insert(made.shape, { from - 1, y, to - from })
    end
    for x, letter in row:gmatch("()([^.])") do
      local last = made.strokes[#made.strokes]
      local ink = INKS[letter] or error(("a picture has the letter %q, which is no ink"):format(letter), 0)
      if last and last[2] == y and last[1] + last[3] == x - 1 and last[4] == ink then
        last[3] = last[3] + 1
      else
        table.insert(made.strokes, { x - 1, y, 1, ink })
      end
    end
    made.width, made.height = math.max(made.width, #row), y + 1
  end
  known[picture] = made
  return made
end

---Draws a picture around this point, with a dark outline.
---@param picture string
---@param x number
---@param y number
---@param size number? of each pixel: 1 unless given
---@param flat Colour? one colour for all of it
function sprite.draw(picture, x, y, size, flat)
  local made, rect = known[picture] or read(picture), gfx.rect
  size = size or 1
  local left, top = (x - made.width * size / 2) // 1, (y - made.height * size / 2) // 1
  for _, part in ipairs(made.shape) do
    rect(left + part[1] * size - 1, top + part[2] * size - 1, part[3] * size + 2, size + 2, INKS.k)
  end
  for _, stroke in ipairs(made.strokes) do
    rect(left + stroke[1] * size, top + stroke[2] * size, stroke[3] * size, size, flat or stroke[4])
  end
end

---The size of pixel at which a picture is this wide.
---@param picture string
---@param width number
---@return number
function sprite.size_for(picture, width) return width / (known[picture] or read(picture)).width end

return sprite
