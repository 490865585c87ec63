-- Turning, tile maps, swaps and fonts. dots.png is red and green, over blue and a clear pixel.
local easel = require("easel")
local refuses = require("tests._refuses")

local NAMES = { ["#000000"] = ".", ["#ffffff"] = "#", ["#ff0000"] = "r", ["#00ff00"] = "g", ["#0000ff"] = "b" }
local WHITE, QUARTER = "#ffffff", math.pi / 2

---Paints, and gives the top left of the canvas as rows with a space between them.
local function look(t, width, height, picture)
  easel.paint = picture
  t.draw()
  local rows = {}
  for y = 1, height do
    rows[y] = ""
    for x = 1, width do
      rows[y] = rows[y] .. (NAMES[t.pixel(x - 1, y - 1)] or "?")
    end
  end
  return table.concat(rows, " ")
end

test("a picture turns clockwise about its origin", function(t)
  local function turned(style)
    return look(t, 4, 4, function() gfx.image("dots.png", 2, 2, style) end)
  end
  t.equal(turned { angle = QUARTER }, ".... .... br.. .g..")
  t.equal(turned { angle = 2 * QUARTER, origin = "center" }, ".... ..b. .gr. ....")
  t.equal(turned { origin = { 2, 1 } }, ".... rg.. b... ....")
  t.equal(turned { angle = -QUARTER, origin = "center", scale = 2 }, "gg.. gg.. rrbb rrbb")
  t.equal(turned { angle = QUARTER, origin = "center", flip_x = true }, ".... ..g. .br. ....")
  t.equal(turned { angle = QUARTER, region = { 1, 0, 9, 9 } }, ".... .... .g.. ....")
end)

test("at any angle, each pixel shows what lies beneath its middle", function(t)
  for _, angle in ipairs { 0.3, 1.9, -2.6 } do
    look(t, 0, 0, function() gfx.image("dots.png", 20.25, 19.5, { angle = angle, origin = "center", scale = 11 }) end)
    for y = 0, 39 do
      for x = 0, 39 do
        local dx, dy = x + 0.5 - 20.25, y + 0.5 - 19.5
        local across, down = dx * math.cos(angle) + dy * math.sin(angle), dy * math.cos(angle) - dx * math.sin(angle)
        local row = ({ { "r", "g" }, { "b" } })[down // 11 + 2] or {}
        t.equal(NAMES[t.pixel(x, y)], row[across // 11 + 2] or ".")
      end
    end
  end
end)

test("rotate turns all that is drawn, until pop", function(t)
  local picture = look(t, 6, 4, function()
    gfx.push()
    gfx.translate(4, 0)
    gfx.rotate(QUARTER)
    gfx.rect(0, 0, 3, 1, WHITE)
    gfx.translate(1, 2)
    gfx.image("dots.png", 0, 0)
    gfx.pop()
    gfx.rect(4, 3, 2, 1, WHITE)
  end)
  t.equal(picture, "...#.. br.#.. .g.#.. ....##")
end)

for name, shape in pairs {
  frame = function() gfx.frame(2, 3, 9, 7, WHITE, 2) end,
  ring = function() gfx.ring(8, 7, 6, WHITE, 2) end,
  line = function() gfx.line(1, 2, 12, 7, WHITE) end,
  text = function() gfx.text("F4", 1, 2) end,
  tiles = function() gfx.tiles("dots.png", { { 1, 2 }, { 0, 3 } }, 1, 2, { size = 1, scale = 5 }) end,
} do
  test(name .. " under a quarter turn is the same pixels, turned", function(t)
    local upright = look(t, 16, 16, shape)
    local turned = look(t, 16, 16, function()
      gfx.translate(16, 0)
      gfx.rotate(QUARTER)
      shape()
    end)
    t.ok(upright:find("[^. ]"))
    for place, pixel in upright:gmatch("()(%S)") do
      local x, y = (place - 1) % 17, (place - 1) // 17
      t.equal(turned:sub(x * 17 + 16 - y, x * 17 + 16 - y), pixel)
    end
  end)
end

test("a stretched circle turns into a slanted ellipse", function(t)
  look(t, 0, 0, function()
    gfx.translate(20, 20)
    gfx.rotate(0.5)
    gfx.scale(3, 1)
    gfx.circle(0, 0, 6, WHITE)
  end)
  for y = -19.5, 19.5 do
    for x = -19.5, 19.5 do
      local across, down = x * math.cos(0.5) + y * math.sin(0.5), y * math.cos(0.5) - x * math.sin(0.5)
      t.equal(t.pixel(x + 19.5, y + 19.5) == WHITE, (across / 3) ^ 2 + down ^ 2 < 36)
    end
  end
end)

test("a thin line that is turned has no gaps", function(t)
  local picture = look(t, 14, 8, function()
    gfx.translate(0, 4.1)
    gfx.rotate(-QUARTER / 2)
    gfx.line(0, 0, 10, 10, WHITE)
  end)
  t.ok(picture:find(("#"):rep(13), 1, true), picture)
end)

test("a map is rows of numbers, or of characters with a legend", function(t)
  local style = { size = 1, legend = { a = 1, b = 3, c = false } }
  t.equal(
    look(t, 4, 3, function() gfx.tiles("dots.png", { { 2, 0, 1 }, {}, { false, 3.0 } }, 1, 0, style) end),
    ".g.r .... ..b."
  )
  t.equal(look(t, 4, 2, function() gfx.tiles("dots.png", { "ab?a", "cé" }, 0, 0, style) end), "rb.r ....")
  t.equal(look(t, 4, 2, function() gfx.tiles("dots.png", { { 2, 1 } }, -1, 1, { size = { 2, 1 } }) end), ".... .rg.")
end)

test("only the part of a map that shows is read", function(t)
  local rows, row = {}, ("a"):rep(100000) .. "b"
  for index = 1, 100000 do
    rows[index] = row
  end
  local style = { size = 1, legend = { a = 1, b = 2 } }
  t.equal(look(t, 3, 2, function() gfx.tiles("dots.png", rows, -99999, -99999, style) end), "rg. ...")
  style.scale = 0.001
  t.equal(look(t, 2, 1, function() gfx.tiles("dots.png", rows, 0, 0, style) end), "rr")
end)

test("swap replaces each colour once, before the tint", function(t)
  local swap = { ["#f00"] = "#00ff00", [0x00ff00] = "#ffffff", ["#0000ff"] = "#00000000" }
  t.equal(look(t, 2, 2, function() gfx.image("dots.png", 0, 0, { swap = swap }) end), "g# ..")
  t.equal(
    look(t, 2, 1, function() gfx.image("dots.png", 1, 1, { swap = swap, origin = "center", tint = "#00f" }) end),
    ".b"
  )
  t.equal(look(t, 2, 1, function() gfx.tiles("dots.png", { { 2, 1 } }, 0, 0, { size = 1, swap = swap }) end), "#g")
end)

-- Each character is a row of dots.png, or a column.
local ROWS = { file = "dots.png", characters = "wi", size = { 2, 1 }, proportional = true }
local COLUMNS = { file = "dots.png", characters = "A\nБ", size = { 1, 2 }, spacing = 1 }

test("a font is drawn, measured, aligned and wrapped", { setup = function() gfx.font("dots", COLUMNS) end }, function(t)
  local function written(text, x, style)
    style.font = "dots"
    return look(t, 6, 4, function() gfx.text(text, x, 0, WHITE, style) end)
  end
  t.equal(written("AБa", 0, {}), "r.g.r. b...b. ...... ......")
  t.equal(written("б", 6, { align = "right", size = 2 }), "..gg.. ..gg.. ...... ......")
  t.equal(written("A A Б", 0, { wrap = 6 }), "r...r. b...b. g..... ......")
  look(t, 0, 0, function() t.equal({ gfx.measure("AAz\nA", { font = "dots" }) }, { 2 + 2 + 6, 4 }) end)
end)

test("a proportional font loses its empty columns, and a font may replace a built-in one", {
  setup = function() gfx.font("text", ROWS) end,
}, function(t)
  t.equal(look(t, 8, 1, function() gfx.text("iwi", 0, 0) end), "b.rg.b..")
end)

test("no number fails or stalls what is turned", { setup = function() gfx.font("dots", COLUMNS) end }, function(t)
  look(t, 0, 0, function()
    gfx.clip(0, 0, 40, 40)
    for _, a in ipairs { 0 / 0, math.huge, -1e300, 1e-300, 0, 0.1, 1e9 } do
      for _, b in ipairs { 0 / 0, -math.huge, 1e300, 0, 1.9 } do
        gfx.push()
        gfx.image("dots.png", b, b, { angle = a, scale = b, origin = { a, b }, region = { b, a, a, b } })
        gfx.image("dots.png", 1, 1, { angle = b, scale = a, region = { a, a, 9, 9 } })
        gfx.tiles("dots.png", { { 1 } }, a, b, { size = 1, scale = a })
        gfx.rotate(b)
        gfx.scale(a, 1)
        gfx.rotate(a)
        gfx.tiles("dots.png", { { 1 } }, 0, 0, { size = 2 })
        gfx.text("A?", b, b, WHITE, { font = "dots", size = a })
        gfx.ring(a, b, a, WHITE, b)
        gfx.line(a, b, b, a, WHITE, a)
        gfx.clip(a, b, b, a)
        gfx.pop()
      end
    end
    gfx.rect(0, 0, 1, 1, "#123456")
  end)
  t.equal(t.pixel(0, 0), "#123456")
end)

for words, picture in pairs {
  ['origin must be { x, y } or "center"'] = function() gfx.image("dots.png", 0, 0, { origin = "middle" }) end,
  ["swap must be { [colour] = colour"] = function() gfx.image("dots.png", 0, 0, { swap = { "#f00", "#0f0" } }) end,
  ["rows[1][2] must be a tile from 1 to 4"] = function() gfx.tiles("dots.png", { { 1, 5 } }, 0, 0, { size = 1 }) end,
  ['legend["#"] must be a tile'] = function() gfx.tiles("dots.png", {}, 0, 0, { size = 2, legend = { ["#"] = 2 } }) end,
  ["need a legend"] = function() gfx.tiles("dots.png", { "#" }, 0, 0, { size = 1 }) end,
  ["rows[1] must be a string or a list"] = function() gfx.tiles("dots.png", { 1, 2 }, 0, 0, { size = 1 }) end,
  ["size's width must be from 1 to 2, not 0"] = function() gfx.tiles("dots.png", {}, 0, 0, { size = 0 }) end,
  ["did you mean 'title'?"] = function() gfx.text("", 0, 0, WHITE, { font = "titel" }) end,
  ["gfx.font works only while loading"] = function() gfx.font("dots", COLUMNS) end,
} do
  refuses(words, function(t) look(t, 0, 0, picture) end)
end

test("a font with more characters than cells is refused", {
  setup = function() gfx.font("dots", { file = "dots.png", characters = "ABCDE", size = 1 }) end,
  fails = "there are 5 characters, and the picture has room for 4",
}, function() end)
