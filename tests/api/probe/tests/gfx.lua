local easel = require("easel")
local refuses = require("tests._refuses")

local BLACK, WHITE = "#000000", "#ffffff"

local function paint(t, picture)
  easel.paint = picture
  t.draw()
end

local function lit(t, width, height)
  local count = 0
  for x = 0, width - 1 do
    for y = 0, height - 1 do
      count = count + (t.pixel(x, y) ~= BLACK and 1 or 0)
    end
  end
  return count
end

test("every spelling of a colour", function(t)
  paint(t, function()
    for x, colour in ipairs { "#f80", "#FF8800", 0xff8800, "#ff8800ff" } do
      gfx.rect(x, 0, 1, 1, colour)
    end
  end)
  for x = 1, 4 do
    t.equal(t.pixel(x, 0), "#ff8800")
  end
end)

test("alpha blends, and each frame starts black", function(t)
  for _ = 1, 2 do
    paint(t, function() gfx.rect(0, 0, 1, 1, "#ffffff80") end)
    t.equal(t.pixel(0, 0), "#808080")
  end
end)

for name, case in pairs {
  rect = { 12, function() gfx.rect(1, 1, 4, 3, WHITE) end },
  ["rect drawn backwards"] = { 12, function() gfx.rect(5, 4, -4, -3, WHITE) end },
  frame = { 36, function() gfx.frame(1, 1, 10, 10, WHITE) end },
  line = { 11, function() gfx.line(0, 0, 10, 4, WHITE) end },
  polygon = { 75, function() gfx.polygon({ 0, 0, 10, 0, 10, 5, 5, 5, 5, 10, 0, 10 }, WHITE) end },
} do
  test(name .. " covers its pixels", function(t)
    paint(t, case[2])
    t.equal(lit(t, 20, 20), case[1])
  end)
end

test("a circle has a circle's area", function(t)
  paint(t, function() gfx.circle(30, 30, 20, WHITE) end)
  t.near(lit(t, 60, 60), math.pi * 20 * 20, 15)
end)

test("pop undoes translate, scale and clip", function(t)
  paint(t, function()
    gfx.push()
    gfx.translate(10, 10)
    gfx.scale(2)
    gfx.clip(0, 0, 2, 1)
    gfx.rect(0, 0, 5, 5, WHITE)
    gfx.pop()
    gfx.rect(0, 0, 1, 1, WHITE)
  end)
  t.equal({ lit(t, 30, 30), t.pixel(13, 11), t.pixel(0, 0) }, { 9, WHITE, WHITE })
end)

test("pictures, regions, flips and transparency", function(t)
  paint(t, function()
    gfx.image("DOTS.png", 0, 0)
    gfx.image("dots.png", 10, 0, { flip_x = true })
    gfx.image("dots.png", 20, 0, { region = { 0, 1, 1, 1 }, scale = 3 })
  end)
  t.equal({ t.pixel(0, 0), t.pixel(1, 0), t.pixel(1, 1) }, { "#ff0000", "#00ff00", BLACK })
  t.equal({ t.pixel(10, 0), t.pixel(22, 2), t.pixel(23, 2) }, { "#00ff00", "#0000ff", BLACK })
end)

test("text is measured in characters, and 10 / 2 is 5", function(t)
  local sizes
  paint(
    t,
    function()
      sizes = {
        { gfx.measure("é×Ж") },
        { gfx.measure(10 / 2, { font = "title", size = 2 }) },
        { gfx.measure("one two three", { wrap = 48 }) },
      }
    end
  )
  t.equal(sizes, { { 18, 12 }, { 16, 16 }, { 42, 24 } })
end)

test("no number fails or stalls a draw", function(t)
  paint(t, function()
    for _, a in ipairs { 0 / 0, math.huge, -math.huge, 1e300, -1e300, math.mininteger, 5 } do
      for _, b in ipairs { 0 / 0, math.huge, -1e300, 5 } do
        gfx.push()
        gfx.rect(a, b, b, a, WHITE)
        gfx.frame(b, b, a, a, WHITE, b)
        gfx.ring(a, b, a, WHITE, b)
        gfx.line(a, b, b, a, WHITE, a)
        gfx.polygon({ a, b, b, a, 0, 0 }, WHITE)
        gfx.text("\xff text", b, b, WHITE, { size = a, wrap = b })
        gfx.image("dots.png", b, b, { scale = a, region = { b, b, a, a } })
        gfx.scale(a, b)
        gfx.circle(1, 1, 5, WHITE)
        gfx.pop()
      end
    end
    gfx.rect(0, 0, 1, 1, "#123456")
  end)
  t.equal(t.pixel(0, 0), "#123456")
end)

test("dice in draw leave the run's alone", function(t)
  local expected = random("a"):seed(1):int(1000000)
  random("a"):seed(1)
  paint(t, function() random("a"):int(6) end)
  t.equal(random("a"):int(1000000), expected)
end)

refuses("gfx.rect works only inside", function() gfx.rect(0, 0, 1, 1, WHITE) end)
for words, picture in pairs {
  ['or 0xrrggbb, not "red"'] = function() gfx.clear("red") end,
  ["gfx.rect: height must be a number, not nil"] = function() gfx.rect(1, 2, 3) end,
  ["did you mean 'dots.png'?"] = function() gfx.image("dot.png", 0, 0) end,
  ["not a readable PNG"] = function() gfx.image("main.lua", 0, 0) end,
  ["which draw may not do"] = function() timer.after(1, "ring") end,
} do
  refuses(words, function(t) paint(t, picture) end)
end
