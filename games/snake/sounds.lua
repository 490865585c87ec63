-- What Snake sounds like. Change a sound and save, or set it to `false` for silence.
-- In notes, `-` holds and `.` rests. docs/sound.md has the rest.

local events = require("lib.events")
local expect = require("lib.expect")
local field = require("play.field")
local sounds = require("lib.sounds")

local MELODY = [[
  D5 . F5 G5 A5  - G5 F5 | A5 . D5 .  F5 E5 D5 . | B4 .  D5 E5 G5 - E5  D5 | B4 - G4  - .   . A4 B4
  C5 . F5 G5 A5  - C6 A5 | G5 . E5 .  C5 D5 E5 . | F5 E5 D5 .  A4 . D5  F5 | E5 - -   - C#5 - .  .
  D5 - -  F5 Bb5 - A5 G5 | A5 - -  F5 C5 -  .  . | E5 -  -  G5 C6 - Bb5 G5 | A5 - F5  - D5  - .  .
  F5 . F5 G5 F5  . D5 .  | C5 . C5 D5 C5 .  A4 . | B4 D5 G5 -  F5 - D5  -  | E5 - C#5 - A4  - .  .
]]

local BASS = [[
  D3  . . A2 D3  . A2 . | D3 . . A2 D3 . C3 . | G2 . . D3 G2 . D3 . | G2 . . D3 G2 . E2  .
  F2  . . C3 F2  . C3 . | C3 . . G2 C3 . G2 . | D3 . . A2 D3 . A2 . | A2 . . E3 A2 . A2  .
  Bb2 . . F3 Bb2 . F3 . | F2 . . C3 F2 . C3 . | C3 . . G2 C3 . G2 . | D3 . . A2 D3 . C3  .
  Bb2 . . F3 Bb2 . F3 . | F2 . . C3 F2 . C3 . | G2 . . D3 G2 . D3 . | A2 . . E3 A2 . C#3 .
]]

rules.sounds = {
  start = sounds.go,
  turn = { notes = "D4", wave = "triangle", step = 0.03, volume = 0.5 },
  eat = sounds.coin, -- a semitone higher for each speed level
  treat = sounds.power_up, -- any other item that does no harm
  poison = sounds.hurt,
  appear = { notes = "A5 D6 A6", wave = "triangle", step = 0.05, volume = 0.5 }, -- an item that will not last
  vanish = { notes = "A6 D6 A5", wave = "triangle", step = 0.05, volume = 0.4 },
  portal = { notes = "D4", wave = "triangle", step = 0.18, slide = 24, release = 0.08 },
  bump = { notes = "D3", wave = "triangle", step = 0.08, slide = -7 }, -- a crash that was forgiven
  door = { notes = "D3 . A3 D4 -", wave = "saw", step = 0.05, release = 0.1, volume = 0.5 },
  push = { notes = "C3", wave = "noise", step = 0.08, release = 0.04, volume = 0.5 },
  smash = { notes = "G5 C4", wave = "noise", step = 0.07, release = 0.12, volume = 0.7 },
  splash = { notes = "D3 A4", wave = "triangle", step = 0.09, slide = 12, release = 0.1 },
  die = sounds.blast,
  spawn = sounds.jump,
  hurry = sounds.count, -- each of the last five seconds
  round = { notes = "D5 F#5 A5 . F#5 A5 D6 - -", step = 0.08, release = 0.15, volume = 0.7 },
  win = sounds.win,
  lose = sounds.lose,

  music = {
    step = 0.2,
    parts = {
      { notes = MELODY, duty = 0.25, decay = 0.15, sustain = 0.5, release = 0.05, volume = 0.4 },
      { notes = BASS, wave = "triangle", release = 0.08, volume = 0.7 },
      { notes = ". . C7 . . . C7 C8", wave = "noise", decay = 0.05, sustain = 0, volume = 0.25 },
    },
  },
}

expect.rules { sounds = expect.each(expect.sound) }

local HURRY_SECONDS = 5

---@param item Item?
local function is_passing(item) return item and rules.items[item.kind] and rules.items[item.kind].seconds end

events.sound("round_start", "start")
events.sound("place", function(e) return is_passing(e.item) and "appear" end)
events.sound("remove", function(e) return is_passing(e.item) and "vanish" end)
events.sound("died", "die")
events.sound("spawn", function(e) return e.snake and e.snake.born_at == run.tick and "spawn" end)
events.sound("round_end", function() return not state.outcome and "round" end)
events.sound("game_over", function() return state.outcome.won and "win" or "lose" end)

local CRATE_SOUNDS = { pushed = "push", smashed = "smash", sunk = "splash" }
events.sound("maze_changed", function(e)
  -- Doors open together, and only the last of them is heard.
  if e.how == "opened" then return #field.items_of(e.item.kind) == 0 and "door" end
  return CRATE_SOUNDS[e.how]
end)

events.sound("ate", function(e)
  if math.min(e.points or 0, e.growth or 0) < 0 then return "poison" end
  if e.kind ~= "food" then return "treat" end
  return "eat", math.min(state.speed - 1, 12)
end)

events.sound("moved", function(e)
  local head, neck = e.snake.body[1], e.snake.body[2]
  if not neck or e.snake.rival then return end
  -- Going round the edge of the field is no leap.
  local across, down = math.abs(head.x - neck.x), math.abs(head.y - neck.y)
  if math.min(across, state.width - across) + math.min(down, state.height - down) > 1 then return "portal" end
  return head.direction ~= neck.direction and "turn"
end)

events.sound("second", function()
  local left = rules.time_limit and rules.time_limit - state.seconds
  return state.playing and left and left <= HURRY_SECONDS and "hurry"
end)

-- This one is for an event that was cancelled: a crash that did no harm.
on("crash", function(e)
  if e.cancel and e.cause ~= "self" then sound.play(rules.sounds.bump or false, { volume = events.volume(e) }) end
end, math.huge)

on("draw", function() sound.music(state.playing and rules.sounds.music) end)
