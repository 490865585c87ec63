-- Effects that any game can use in one line:
--
--   local sounds = require("lib.sounds")
--   sound.play(sounds.coin)

---Names the sound for an event, if it has one, and the semitones to raise it by.
---@alias SoundChooser fun(e: any): name: string|false|nil, pitch: number?

local sounds = {}

sounds.blip = { notes = "C5", wave = "triangle", step = 0.04, volume = 0.6 }
sounds.coin = { notes = "D5 A5 - -", step = 0.04, release = 0.1, volume = 0.6 }
sounds.jump = { notes = "G3", step = 0.15, slide = 14, duty = 0.25, release = 0.08, volume = 0.7 }
sounds.shot = { notes = "A6", wave = "saw", step = 0.1, slide = -24, release = 0.08, volume = 0.5 }
sounds.hurt = { notes = "E4 Bb3 -", wave = "saw", step = 0.07, slide = -3, volume = 0.8 }
sounds.count = { notes = "A4", step = 0.12, release = 0.06, volume = 0.5 }
sounds.go = { notes = "A5", step = 0.3, release = 0.2, volume = 0.5 }
sounds.power_up = { notes = "G4 D5 G5 B5 D6 - -", step = 0.05, duty = 0.25, release = 0.1, volume = 0.7 }

sounds.blast = {
  step = 0.45,
  release = 0.45,
  parts = { { notes = "C5", wave = "noise", slide = -36 }, { notes = "A2", wave = "triangle", slide = -18 } },
}

sounds.win = {
  step = 0.09,
  release = 0.25,
  parts = {
    { notes = "G4 C5 E5 D5 F5 A5 G5 - B5 C6 - - - -", volume = 0.7 },
    { notes = "C3 -  -  F3 -  -  G3 - -  C3 - - - -", wave = "triangle" },
  },
}

sounds.lose = {
  step = 0.16,
  release = 0.3,
  parts = {
    { notes = ". E5 C5 A4 G#4 - A4 - -", duty = 0.25, volume = 0.7 },
    { notes = ". A2 -  F2 E2  - A2 - -", wave = "triangle" },
  },
}

return sounds
