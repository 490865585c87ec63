-- The shared look in games/lib, as Tetris uses it.

local effects = require("lib.effects")
local h = require("tests._helpers")

local COLOUR_BLIND = { options = { colour_blind = true } }
local HUES = { "yellow", "cyan", "green", "orange", "red", "purple", "blue" }

-- Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
local EYES = {
  deuteranopia = { { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } },
  protanopia = { { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } },
  tritanopia = { { 1.256, -0.077, -0.179 }, { -0.078, 0.931, 0.148 }, { 0.005, 0.691, 0.304 } },
}
local TO_XYZ = { { 0.434, 0.376, 0.190 }, { 0.213, 0.715, 0.072 }, { 0.018, 0.109, 0.873 } }

local function times(matrix, colour)
  local result = {}
  for index, row in ipairs(matrix) do
    result[index] = math.max(0, math.min(1, row[1] * colour[1] + row[2] * colour[2] + row[3] * colour[3]))
  end
  return result
end

-- A colour as those eyes see it, in CIELAB.
local function seen(colour, eyes)
  local linear = {}
  for digits in colour:gmatch("%x%x") do
    local level = tonumber(digits, 16) / 255
    table.insert(linear, level <= 0.04045 and level / 12.92 or ((level + 0.055) / 1.055) ^ 2.4)
  end
  local x, y, z = table.unpack(times(TO_XYZ, times(eyes, linear)))
  x, y, z = x ^ (1 / 3), y ^ (1 / 3), z ^ (1 / 3)
  return { 116 * y - 16, 500 * (x - y), 200 * (y - z) }
end

for name, eyes in pairs(EYES) do
  test("the colour-blind hues stay apart under " .. name, COLOUR_BLIND, function(t)
    for first = 1, #HUES do
      for second = first + 1, #HUES do
        local a, b = seen(rules.palette[HUES[first]], eyes), seen(rules.palette[HUES[second]], eyes)
        local distance = math.sqrt((a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2 + (a[3] - b[3]) ^ 2)
        t.ok(distance >= 20, ("%s and %s are %.1f apart"):format(HUES[first], HUES[second], distance))
      end
    end
  end)
end

-- Which pixels in the middle of a cell of the bottom row are not of its colour.
local function marks(t, column)
  local well, text = h.well(), ""
  local x, y = well.view:corner(column, 1)
  for pixel = 0, 63 do
    local is_plain = t.pixel(x + 4 + pixel % 8, y + 4 + pixel // 8) == well:colour(well.board:get(column, 1))
    text = text .. (is_plain and "." or "#")
  end
  return text
end

for is_on, expected in pairs { [true] = 7, [false] = 0 } do
  test(("colour_blind = %s: %d patterns"):format(is_on, expected), { options = { colour_blind = is_on } }, function(t)
    h.begin(t, { "IOTSZJL..." }, "O")
    for _ = 1, 4 do
      t.press("right")
    end
    t.draw()
    local known, count = { [("."):rep(64)] = true }, 0
    for column = 1, 7 do
      local pattern = marks(t, column)
      if not known[pattern] then count = count + 1 end
      known[pattern] = true
    end
    t.equal(count, expected)
  end)
end

test("an effect keeps a palette's colour by name, so that no palette shows in state", COLOUR_BLIND, function(t)
  effects.collapse(0, 0, 8, 8, rules.palette.red)
  t.draw()
  t.equal({ state.effects[1].colour, t.pixel(4, 4) }, { "red", "#ef644d" })
end)

test("a hard drop that clears four lines shows every effect", function(t)
  h.begin(t, h.rows("#########.", 4), "IO")
  h.play(t, "rotate_cw right right right right hard_drop")
  local kinds = {}
  for _, effect in ipairs(state.effects) do
    kinds[effect.kind] = true
  end
  t.equal(kinds, { trail = true, collapse = true, flash = true, shards = true, float = true, shake = true })
end)

for _, is_reduced in ipairs { true, false } do
  test("reduced_motion = " .. tostring(is_reduced), { options = { reduced_motion = is_reduced } }, function(t)
    effects.flash(0, 0, 2, 2)
    t.draw()
    t.equal(t.pixel(0, 0) == rules.palette.ground, is_reduced, "no flash")
    effects.shake(5)
    t.equal(select(2, effects.offset()) == 0, is_reduced, "no shake")
  end)
end
