---@meta
-- For editors: drawing. All but `mix`, `fade`, `font` and `image_size` work only in `draw`.

---"#rgb", "#rrggbb", "#rrggbbaa" or 0xrrggbb
---@alias Colour string|integer

---@class Gfx
---@field width integer 640
---@field height integer 360
gfx = {}

---@param colour Colour?
function gfx.clear(colour) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
function gfx.rect(x, y, width, height, colour) end

---An outline just inside the rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
---@param thickness number?
function gfx.frame(x, y, width, height, colour, thickness) end

---@param x number
---@param y number
---@param radius number
---@param colour Colour
function gfx.circle(x, y, radius, colour) end

---An outline just inside the circle.
---@param x number
---@param y number
---@param radius number
---@param colour Colour
---@param thickness number?
function gfx.ring(x, y, radius, colour, thickness) end

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param colour Colour
---@param thickness number?
function gfx.line(x1, y1, x2, y2, colour, thickness) end

---@param corners number[] `{ x1, y1, x2, y2, ... }`
---@param colour Colour
function gfx.polygon(corners, colour) end

---@class TextStyle
---@field font ("text"|"title"|string)? 6×12 pixels a letter, 8×8 capitals, or one from `gfx.font`
---@field size number? 1 unless given
---@field align ("left"|"center"|"centre"|"right")?
---@field wrap number? the width at which lines break, at a space or between Chinese characters

---@param text string|number
---@param x number
---@param y number the top of the first line
---@param colour Colour?
---@param style TextStyle?
function gfx.text(text, x, y, colour, style) end

---@param text string|number
---@param style TextStyle?
---@return number width
---@return number height
function gfx.measure(text, style) end

---@class FontInfo
---@field file string a PNG, cut into equal cells
---@field characters string what the cells show, row by row
---@field size integer|[integer, integer] a cell's side, or its width and height
---@field proportional boolean? each letter loses the empty columns at its sides
---@field spacing integer? pixels between letters: 1 if it is proportional, or else 0

---Declares a font, while loading. One named "text" or "title" replaces the built-in one.
---@param name string
---@param info FontInfo
function gfx.font(name, info) end

---@class ImageStyle
---@field region number[]? `{ x, y, width, height }` within a sprite sheet
---@field scale number?
---@field flip_x boolean?
---@field flip_y boolean?
---@field tint Colour?
---@field opacity number?
---@field angle number? radians, clockwise about the origin
---@field origin ([number, number]|"center"|"centre")? the point that stands at x, y: the top left unless given
---@field swap table<Colour, Colour>? colours of the picture, and what to draw in their place

---@param file string a PNG in the game's or the mod's folder
---@param x number
---@param y number
---@param style ImageStyle?
function gfx.image(file, x, y, style) end

---@param file string
---@return integer width
---@return integer height
function gfx.image_size(file) end

---@class TileStyle
---@field size integer|[integer, integer] a tile's side, or its width and height
---@field legend table<string, integer|false>? the tile for each character, where the rows are strings
---@field scale number?
---@field tint Colour?
---@field opacity number?
---@field swap table<Colour, Colour>?

---Draws as much of a map as can be seen. Tiles count from 1, row by row through the picture.
---@param file string
---@param rows (string|(integer|false)[])[] top first
---@param x number
---@param y number
---@param style TileStyle
function gfx.tiles(file, rows, x, y, style) end

---Remembers the offset, scale, turn and clip, for `gfx.pop` to bring back.
function gfx.push() end

function gfx.pop() end

---@param x number
---@param y number
function gfx.translate(x, y) end

---@param x number
---@param y number? the same as `x`, unless given
function gfx.scale(x, y) end

---Turns what is drawn next clockwise about 0, 0.
---@param radians number
function gfx.rotate(radians) end

---Narrows the area that can be drawn on. It is always upright: a turned one gives the box around it.
---@param x number
---@param y number
---@param width number
---@param height number
function gfx.clip(x, y, width, height) end

---`from` at a share of 0, `to` at 1.
---@param from Colour
---@param to Colour
---@param share number
---@return string
function gfx.mix(from, to, share) end

---@param colour Colour
---@param opacity number from 0 to 1
---@return string
function gfx.fade(colour, opacity) end
