-- What Breakout sounds like. Change a sound and save, or set it to `false` for silence.
-- In notes, `-` holds and `.` rests. docs/sound.md has the rest.

local events = require("lib.events")
local expect = require("lib.expect")
local field = require("play.field")
local things = require("play.things")
local sounds = require("lib.sounds")

local MELODY = [[
  A4  . C#5 E5 . A5  -   E5 | F#5 E5 .  C#5 E5 -  -   . | G4 . B4 D5 .  G5 -   D5 | F#5 - E5 D5 A4  - -   .
  A4  . C#5 E5 . A5  -   B5 | C#6 B5 .  A5  E5 -  -   . | G5 - D5 B4 .  D5 G5  A5 | G#5 - -  -  E5  - .   .
  F#5 - -   A5 - -   C#6 -  | D6  -  -  A5  -  -  F#5 - | E5 - -  A5 -  -  C#6 -  | B5  - -  -  G#5 - E5  -
  F#5 . F#5 A5 . F#5 C#5 -  | D5  .  D5 F#5 .  A5 F#5 - | G5 - D5 -  B4 -  D5  -  | E5  . E5 .  B4  - G#4 -
]]

local BASS = [[
  A2  . A2  A3  . A2  E3  . | A2 . A2 A3 . A2 E3 . | G2 . G2 G3 . G2 D3 . | D3 . D3 A2 . D3 F#3 .
  A2  . A2  A3  . A2  E3  . | A2 . A2 A3 . A2 E3 . | G2 . G2 G3 . G2 D3 . | E2 . E2 E3 . E2 B2  .
  F#2 . F#2 F#3 . F#2 C#3 . | D3 . D3 A2 . D3 A2 . | A2 . A2 A3 . A2 E3 . | E2 . E2 E3 . E2 B2  .
  F#2 . F#2 F#3 . F#2 C#3 . | D3 . D3 A2 . D3 A2 . | G2 . G2 G3 . G2 D3 . | E2 . E2 E3 . E2 G#2 .
]]

rules.sounds = {
  serve = sounds.count,
  launch = sounds.jump,
  catch = { notes = "E4", wave = "triangle", step = 0.08, slide = -7 }, -- a sticky paddle takes the ball
  recall = { notes = "A5 E5 A4", wave = "triangle", step = 0.06 },
  paddle = { notes = "A3", step = 0.08, release = 0.06, volume = 0.7 },
  wall = { notes = "E4", wave = "triangle", step = 0.05, volume = 0.8 },
  floor = { notes = "A2", step = 0.12, slide = 12, release = 0.06, volume = 0.7 },
  dent = { notes = "E6", wave = "triangle", step = 0.07, release = 0.07, volume = 0.8 }, -- the brick still stands
  brick = { notes = "A4", step = 0.1, duty = 0.25, release = 0.1, volume = 0.8 }, -- higher rows play higher notes
  crumble = { notes = "G6", wave = "noise", step = 0.16, slide = -20, release = 0.15, volume = 0.35 }, -- with `brick`
  grow = { notes = "A3", wave = "triangle", step = 0.12, slide = 7, volume = 0.5 }, -- a brick heals or spreads
  explode = sounds.blast,
  fire = sounds.shot,
  drop = { notes = "E6 C#6", wave = "triangle", step = 0.05, volume = 0.4 },
  points = sounds.coin,
  good_bonus = sounds.power_up,
  bad_bonus = sounds.hurt,
  expire = { notes = "E5 . A4", wave = "triangle", step = 0.06, volume = 0.7 },
  descend = { notes = "C3", wave = "noise", step = 0.25, slide = -12, release = 0.15 },
  miss = { notes = "E4", wave = "triangle", step = 0.25, slide = -19, release = 0.1 },
  lose_life = { notes = "A4 F4 D4 A3 - -", wave = "saw", step = 0.09, slide = -1, release = 0.2, volume = 0.9 },
  clear = { notes = "A4 C#5 E5 A5 . E5 A5 C#6 - - -", step = 0.07, release = 0.2, volume = 0.7 },
  win = sounds.win,
  lose = sounds.lose,

  music = {
    step = 0.19,
    parts = {
      { notes = MELODY, wave = "saw", decay = 0.2, sustain = 0.5, release = 0.05, volume = 0.4 },
      { notes = BASS, wave = "triangle", release = 0.07, volume = 0.7 },
      { notes = "C3 . C6 C3 . C8 C6 C8", wave = "noise", decay = 0.07, sustain = 0, volume = 0.25 },
    },
  },
}

expect.rules { sounds = expect.each(expect.sound) }

-- Semitones above the brick's own note: the top row, the one below, and so on round again.
local ROW_PITCHES = { 21, 19, 16, 14, 12, 9, 7, 4, 2, 0 }

for _, event in ipairs { "serve", "launch", "recall", "explode", "fire", "drop", "descend", "miss" } do
  events.sound(event)
end

events.sound("hold", function(e) return not e.ball.is_new and "catch" end)
events.sound("hit", function(e) return field.stands(e.brick) and "dent" end)
events.sound("break", function(e) return "brick", ROW_PITCHES[(e.brick.row - 1) % #ROW_PITCHES + 1] end)
events.sound("break", function() return not rules.field.plain_look and "crumble" end)
events.sound("hit_thing", function(e) return things.stands(e.thing) and "dent" or "brick" end)
events.sound("heal", "grow")
events.sound("place", function(e) return e.grown and "grow" end)
events.sound("expire", function() return state.phase == "playing" and "expire" end)
events.sound("lose_life", function() return state.phase == "lost" and "lose" or "lose_life" end)
events.sound(
  "clear",
  function() return state.phase == "won" and "win" or state.phase == "lost" and "lose" or "clear" end
)

events.sound("bounce", function(e)
  if e.surface == "thing" then return nil end -- its hit has a sound
  if e.surface ~= "brick" then return e.surface end
  return e.brick and field.stands(e.brick) and "dent"
end)

events.sound("collect", function(e)
  local kind = rules.bonuses[e.kind]
  return kind.points and "points" or kind.good and "good_bonus" or "bad_bonus"
end)

local HAS_MUSIC = { ready = true, playing = true, menu = true }

on("draw", function() sound.music(HAS_MUSIC[state.phase] and rules.sounds[state.field.tune or "music"]) end)
