-- A scrolling tile map. Edit map.txt while you play, and the meadow changes around you:
--
--   =  grass    X  stone    o  a coin    ,  flowers    F |  the flag and its pole
--   #  earth    ^  spikes   @  the start B  a bush

local collide = require("lib.collide")
local effects = require("lib.effects")
local map = require("map")
local sounds = require("lib.sounds")
require("draw")

game { title = "Meadow", about = "Run to the flag, and take the coins on the way." }

action("left", { "Left", "A", "pad:dpleft", "pad:leftx-" })
action("right", { "Right", "D", "pad:dpright", "pad:leftx+" })
action("jump", { "Space", "Up", "W", "pad:a" })

local FASTEST_FALL = 6

local function enter_fox()
  local column, row = map.find("@")
  state.fox = { x = (column - 1) * map.TILE + 3, y = row * map.TILE - 13, width = 10, height = 13, dy = 0 }
  state.fox.seconds_in_air = 0
end

local function fall()
  sound.play(sounds.hurt)
  effects.shake(3)
  state.falls = state.falls + 1
  enter_fox()
end

local function run_and_jump(fox)
  local lean = input.axis("left", "right")
  if lean ~= 0 then fox.faces_left = lean < 0 end
  if input.pressed("jump") and fox.seconds_in_air <= rules.late_jump_seconds then
    fox.dy, fox.seconds_in_air = -rules.jump, 1
    sound.play(sounds.jump)
  end
  -- Letting go cuts a jump short.
  local weight = fox.dy < 0 and not input.held("jump") and 2 or 1
  fox.dy = math.min(fox.dy + weight * rules.gravity, FASTEST_FALL)
  local _, floor = collide.move(fox, lean * rules.speed, fox.dy, map.TILE, map.is_solid)
  if floor ~= 0 then fox.dy = 0 end
  fox.seconds_in_air = floor == 1 and 0 or fox.seconds_in_air + 1 / run.ticks_per_second
end

local function touch(fox, column, row)
  local tile, x, y = map.get(column, row), (column - 1) * map.TILE, (row - 1) * map.TILE
  if tile == "o" then
    map.set(column, row, ".")
    state.score = state.score + rules.coin_points
    effects.ripple(x + 8, y + 8, 12, "#fff6b0")
    sound.play(sounds.coin)
  elseif tile == "^" and collide.overlap(fox, { x = x + 2, y = y + 9, width = 12, height = 7 }) then
    fall()
  elseif (tile == "F" or tile == "|") and not run.finished then
    sound.play(sounds.win)
    run.finish { won = true, stats = { Falls = state.falls }, delay = 1.5 }
  end
end

on("start", function()
  state.score, state.falls = 0, 0
  map.load()
  enter_fox()
end)

on("assets.changed", function(e)
  if e.file == "map.txt" then map.load() end
end)

on("tick", function()
  if run.finished then return end
  local fox = state.fox
  run_and_jump(fox)
  if fox.y > #state.map * map.TILE then return fall() end
  for _, cell in ipairs(collide.cells(fox, map.TILE)) do
    if state.fox == fox then touch(fox, cell.column, cell.row) end
  end
end)
