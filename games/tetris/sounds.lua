-- What Tetris sounds like. Change a sound and save, or set it to `false` for silence.
-- In notes, `-` holds and `.` rests. docs/sound.md has the rest.

local amounts = require("play.amounts")
local events = require("lib.events")
local expect = require("lib.expect")
local sounds = require("lib.sounds")

local MELODY = [[
  E5 - -  B4 E5 F#5 G5 - | G5 - -  E5 C5  -  E5 G5 | B5 - -  G5 D5  - G5 A5  | F#5 - - -   D5  - .   .
  E5 - -  B4 E5 F#5 G5 - | G5 - A5 G5 E5  -  C5 -  | C5 - E5 -  A5  - G5 E5  | F#5 - - -   D#5 - B4  -
  G5 . G5 .  E5 G5  C6 - | A5 . A5 .  F#5 A5 D6 -  | B5 - A5 -  F#5 - D5 F#5 | G5  - - F#5 E5  - .   .
  E5 . E5 .  C5 E5  A5 - | A5 - G5 -  F#5 -  D5 -  | G5 - -  A5 B5  - G5 -   | F#5 - - -   -   - .   .
  A4 - -  -  C5 -   E5 - | B4 - -  -  -   -  G4 -  | A4 - -  -  E5  - C5 -   | B4  - - -   -   - .   .
  C5 - -  -  E5 -   G5 - | D5 - -  -  B4  -  D5 -  | C5 - B4 -  A4  - C5 -   | B4  - - -   D#5 - F#5 -
]]

-- One note for each bar. `gsub` makes a whole bar of each: "%0" is the letter, and the octave follows.
local ROOTS = "E C G D  E C A B  C D B E  A D G B  A E A E  C G A B"
local BASS = ROOTS:gsub("%a", "%02 . %03 %02 . %02 %03 .")
local PULSE = ROOTS:gsub("%a", ". %04 . %04 . %04 . %04")

rules.sounds = {
  count = sounds.count,
  go = sounds.go,
  shift = { notes = "B4", wave = "triangle", step = 0.025, volume = 0.5 },
  turn = { notes = "E5", step = 0.045, slide = 5, duty = 0.25, volume = 0.35 },
  hold = { notes = "B4 E5 B4", wave = "triangle", step = 0.04, volume = 0.8 },
  soft_drop = { notes = "E4", wave = "triangle", step = 0.02, volume = 0.35 },
  hard_drop = { notes = "C6", wave = "noise", step = 0.12, slide = -30, release = 0.12, volume = 0.8 },
  lock = { notes = "E3", wave = "triangle", step = 0.08, slide = -12, release = 0.06 },
  -- The three clears rise by a tone for each step of a combo.
  clear = { notes = "E5 G5 B5 - -", step = 0.045, release = 0.12, volume = 0.6 },
  tetris = { notes = "E5 G5 B5 E6 B5 E6 G6 - - - -", step = 0.045, release = 0.2, volume = 0.7 },
  spin = { notes = "B4 F#5 E5 B5 - -", wave = "saw", step = 0.06, slide = 1, release = 0.15, volume = 0.9 },
  all_clear = { notes = "E5 G#5 B5 E6 . B5 E6 G#6 B6 - - -", step = 0.06, release = 0.25, volume = 0.7 },
  level_up = sounds.power_up,
  attack = sounds.shot,
  garbage = { notes = "C2", wave = "noise", step = 0.2, slide = 12, release = 0.12 },
  announce = sounds.coin,
  win = sounds.win,
  lose = sounds.lose,

  music = {
    step = 0.21,
    parts = {
      { notes = MELODY, decay = 0.3, sustain = 0.5, release = 0.06, volume = 0.3 },
      { notes = BASS, wave = "triangle", release = 0.06, volume = 0.7 },
      { notes = PULSE, wave = "saw", decay = 0.1, sustain = 0, volume = 0.25 },
      { notes = "C3 C8 C6 C8 C3 C3 C6 C8", wave = "noise", decay = 0.06, sustain = 0, volume = 0.25 },
    },
  },
}

expect.rules { sounds = expect.each(expect.sound) }

---@param e PlayerEvent
local function is_a_persons(e) return e.player <= run.players end

-- Of a bot you hear the drops, clears and attacks, but not each little move.
for _, event in ipairs { "shift", "turn", "hold", "level_up", "announce" } do
  events.sound(event, function(e) return is_a_persons(e) and event end)
end

events.sound("dropped", function(e) return e.hard and "hard_drop" or e.rows > 0 and is_a_persons(e) and "soft_drop" end)
events.sound("attack", function() return #state.wells > 1 and "attack" end)
events.sound("garbage", function() return state.began and "garbage" end)

events.sound("locked", function(e)
  if e.lines == 0 then return e.spin and "spin" or "lock" end
  if e.all_clear then return "all_clear" end
  return e.spin and "spin" or e.lines >= 4 and "tetris" or "clear", 2 * math.min(e.combo, 6)
end)

events.sound("go", function() return run.tick > 0 and "go" end)

---@param name string
local function play(name) sound.play(rules.sounds[name] or false) end

local function has_a_player_won()
  for _, well in ipairs(state.wells) do
    if well.result == "won" and not well.is_bot then return true end
  end
  return false
end

on("tick", function()
  if not state.began or run.tick < (state.match_round_began or 0) then
    local ticks_to_go = (state.match_round_began or amounts.ticks(rules.countdown)) - run.tick
    if run.tick == 1 or ticks_to_go % run.ticks_per_second == 0 then play("count") end
  end
  if run.tick == state.match_round_began then play("go") end
  if state.is_finish_due or state.is_over and state.wells[1].ended == run.tick then
    play(has_a_player_won() and "win" or "lose")
  end
end, events.OBEY + 1)

on("draw", function() sound.music(state.began and not state.is_over and rules.sounds.music) end)
