local effects = require("lib.effects")
local hud = require("lib.hud")
local map = require("map")

local ZOOM, FIRST_COIN = 2, 5

-- Two more maps, which scroll more slowly and so look far away. Each repeats.
local CLOUDS = { { 0, 13, 14, 15 }, { [12] = 13, [13] = 14, [14] = 15 }, {}, { [7] = 13, [8] = 14, [9] = 15 } }
local HILLS = {
  "....../->...............",
  "...../###>......./-->...",
  "-->./#####>...../####>./",
  "###-#######-----######-#",
  "########################",
  "########################",
  "########################",
}
local HILL_STYLE = { size = map.TILE, legend = { ["/"] = 17, [">"] = 18, ["#"] = 19, ["-"] = 20 } }
local FAR_STYLE =
  { size = map.TILE, legend = HILL_STYLE.legend, swap = { ["#7cc9a0"] = "#93cfe0", ["#a2e0b4"] = "#c8eef2" } }

---The top left of what is shown: the fox is near the middle, unless the map ends.
local function camera()
  local width, height = gfx.width / ZOOM, gfx.height / ZOOM
  local x = math.max(0, math.min(state.fox.x - width / 2, #state.map[1] * map.TILE - width))
  local y = math.max(0, math.min(state.fox.y - height * 0.6, #state.map * map.TILE - height))
  return x * ZOOM // 1 / ZOOM, y * ZOOM // 1 / ZOOM
end

local function draw_repeating(rows, shift, y, style)
  local width = #HILLS[1] * map.TILE
  gfx.tiles("tiles.png", rows, -(shift % width), y, style)
  gfx.tiles("tiles.png", rows, width - shift % width, y, style)
end

local function draw_distance(x, y)
  for band = 0, 11 do
    gfx.rect(0, band * 15, gfx.width, 15, gfx.mix("#4fa8f5", "#dff6ff", band / 9))
  end
  draw_repeating(CLOUDS, x / 10 + run.tick / 20, 14, { size = map.TILE })
  draw_repeating(HILLS, x / 6 + 170, 76 - y / 6, FAR_STYLE)
  draw_repeating(HILLS, x / 3, 108 - y / 3, HILL_STYLE)
end

local function draw_fox(fox)
  local frame = fox.seconds_in_air > 0 and 1 or input.axis("left", "right") ~= 0 and run.tick // 6 % 2 + 1 or 0
  local style = { region = { frame * 16, 0, 16, 16 }, origin = { 8, 15 }, flip_x = fox.faces_left }
  gfx.image("fox.png", fox.x + fox.width / 2, fox.y + fox.height, style)
end

on("draw", function()
  local x, y = camera()
  -- Every coin spins, because the legend gives "o" another tile from one moment to the next.
  local coin = FIRST_COIN + run.tick // 8 % 4
  local legend = { ["="] = 1, ["#"] = 2, X = 3, ["^"] = 4, o = coin, [","] = 9, B = 10, F = 11, ["|"] = 12 }
  gfx.push()
  gfx.scale(ZOOM)
  draw_distance(x, y)
  gfx.translate(effects.offset())
  gfx.translate(-x, -y)
  gfx.tiles("tiles.png", state.map, 0, 0, { size = map.TILE, legend = legend })
  draw_fox(state.fox)
  effects.draw()
  gfx.pop()
  hud.banner(state.score, 320, 12, "#ffffff", 3)
end)
