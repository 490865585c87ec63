local h = require("tests._helpers")
local view = require("draw.view")

---From 0 for black to 1 for white.
local function brightness(colour)
  local red, green, blue = colour:match("#(..)(..)(..)")
  return (0.3 * tonumber(red, 16) + 0.59 * tonumber(green, 16) + 0.11 * tonumber(blue, 16)) / 255
end

local function floor_brightness(t)
  t.draw()
  return brightness(t.pixel(400, 300))
end

test(
  "the field is bright unless the player chooses otherwise",
  { setup = h.bare },
  function(t) t.ok(floor_brightness(t) > 0.6) end
)

local function draw_something()
  h.bare()
  function rules.draw.cover() gfx.text("White", 0, 0, "#ffffff") end
end

for _, theme in ipairs { "auto", "meadow", "desert", "snow", "candy", "pond", "volcano", "midnight" } do
  local setting = { setup = draw_something, options = { theme = theme } }
  test("a mod that draws has a dark ground on " .. theme, setting, function(t)
    t.ok(floor_brightness(t) < 0.36)
    t.ok(brightness(t.pixel(320, 2)) < 0.36)
  end)
end

test("the adventure's own drawing does not darken it", { mode = "adventure" }, function(t)
  t.ticks(1)
  t.press("ui_confirm")
  t.ok(floor_brightness(t) > 0.6)
end)

local function recolour()
  h.bare()
  rules.palette.panel, rules.palette.raised = "#402000", "#402000"
end

test("a mod's colours for the field are kept", { setup = recolour }, function(t)
  t.draw()
  t.equal(t.pixel(400, 300), "#402000")
end)

local function colours()
  local found = {}
  for index, snake in ipairs(state.snakes) do
    found[index] = view.snake_colour(snake)
  end
  return found
end

local ORANGE = { mode = "rivals", options = { snake_colour = "orange" } }

test("a rival gives up the colour that the player chose", ORANGE, function(t)
  local palette = rules.palette
  t.equal(colours(), { palette.orange, palette.green, palette.cyan, palette.purple })
end)

for mode, sides in pairs { standard = { 16, 14 }, rivals = { 21, 19 } } do
  local setting = { mode = mode, options = { field_size = "small", apples = 5 } }
  test(
    "a small field has two thirds of the sides in " .. mode,
    setting,
    function(t) t.equal({ { state.width, state.height }, #h.items("food") }, { sides, 5 }) end
  )
end

test("the banner hides nothing of the field", { setup = h.bare }, function(t)
  local function field_pixels()
    t.draw()
    local pixels = {}
    for y = 12, 347, 4 do
      for x = 128, 511, 16 do
        table.insert(pixels, t.pixel(x, y))
      end
    end
    return table.concat(pixels), t.pixel(580, 332)
  end
  h.step(t)
  local field, beside = field_pixels()
  state.banner = "Game over"
  local field_after, beside_after = field_pixels()
  t.ok(field_after == field)
  t.ok(beside_after ~= beside, "it stands beside the field")
end)
