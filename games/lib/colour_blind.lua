-- The option `colour_blind`: hues that stay apart without red or green vision, and a pattern for each.
-- A game gets both with `require("lib.colour_blind")`, once it has set `rules.palette`.

local hud = require("lib.hud")

option("colour_blind", {
  title = "Colour-blind mode",
  default = false,
  about = "Colours that are safe for colour blindness, with patterns.",
})

local DARK, LIGHT = "#000000c0", "#ffffffe0"

local HUES = {
  yellow = { colour = "#ffff2c", ink = DARK, rows = { "####", "#..#", "#..#", "####" } },
  cyan = { colour = "#95cbe6", ink = DARK, rows = { "####", "....", "....", "####" } },
  green = { colour = "#38e699", ink = DARK, rows = { "...#", "..#.", ".#..", "#..." } },
  orange = { colour = "#e69900", ink = DARK, rows = { "....", ".##.", ".##.", "...." } },
  red = { colour = "#ef644d", ink = LIGHT, rows = { ".##.", ".##.", ".##.", ".##." } },
  purple = { colour = "#985cc3", ink = LIGHT, rows = { "#...", "##..", "###.", "####" } },
  blue = { colour = "#2b5afa", ink = LIGHT, rows = { "#..#", "....", "....", "#..#" } },
}

if options.colour_blind then
  for name, hue in pairs(HUES) do
    hud.palette()[name], hud.patterns[name] = hue.colour, hue
  end
end
