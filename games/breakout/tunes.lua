-- A tune for each scene, and one for the bosses. They join `rules.sounds` in the modes that use them.

local tunes = {}

local function drums(notes, volume) -- low notes of noise thump, and high ones hiss
  return { notes = notes, wave = "noise", decay = 0.06, sustain = 0, volume = volume }
end

local function bass(notes) return { notes = notes, wave = "triangle", release = 0.06, volume = 0.7 } end

tunes.meadow = {
  step = 0.17,
  parts = {
    {
      notes = [[
        G4 .  B4 D5 -  B4 D5 . | E5 -  D5 B4 - .  G4 . | A4 .  C5 E5 -  C5  E5 . | D5 - - . F#5 E5 D5 .
        G5 -  F#5 E5 - D5 B4 . | C5 E5 G5 E5 - .  C5 . | B4 D5 B4 A4 -  F#4 A4 . | G4 - - - .   .  D5 .
        E5 .  E5 G5 -  E5 C5 . | D5 .  D5 G5 - D5 B4 . | C5 .  C5 E5 -  C5  A4 . | B4 C5 D5 - - .  D5 .
        E5 G5 A5 G5 -  E5 C5 . | D5 G5 B5 G5 - D5 B4 . | C5 -  A4 F#4 - A4  D5 . | G4 - - - .   .  .  .
      ]],
      duty = 0.25,
      decay = 0.15,
      sustain = 0.5,
      volume = 0.35,
    },
    bass([[
      G2 . D3 . G2 . D3 . | E2 . B2 . E2 . B2 . | A2 . E3 . A2 . E3 . | D3 . A2 . D3 . F#2 .
      E2 . B2 . E2 . B2 . | C3 . G2 . C3 . G2 . | D3 . A2 . D3 . A2 . | G2 . D3 . G2 . B2  .
      C3 . G2 . C3 . G2 . | G2 . D3 . G2 . D3 . | A2 . E3 . A2 . E3 . | G2 . D3 . G2 . B2  .
      C3 . G2 . C3 . G2 . | G2 . D3 . G2 . D3 . | D3 . A2 . D3 . A2 . | G2 . D3 . G2 . .   .
    ]]),
    drums("C3 . C8 . C3 C8 C7 .", 0.18),
  },
}

-- A slow waltz, with ripples.
tunes.reef = {
  step = 0.2,
  parts = {
    {
      notes = [[
        A5 - - G5 F5 - | E5 - - C5 - - | D5 - F5 A5 - G5 | F5 - - - - . | Bb5 - - A5 G5 - | A5 - F5 C5 - - |
        D5 - G5 F5 - D5 | E5 - - - - . | F5 - A5 C6 - - | B5 - G5 D5 - - | Bb5 - G5 E5 - G5 | F5 - - - . .
      ]],
      wave = "triangle",
      attack = 0.04,
      release = 0.15,
      volume = 0.6,
    },
    {
      notes = [[
        F3 C4 A4 C4 A4 C4 | A3 E4 A4 E4 A4 E4 | D3 A3 F4 A3 F4 A3 | Bb2 F3 D4 F3 D4 F3 |
        G3 D4 Bb4 D4 Bb4 D4 | F3 C4 A4 C4 A4 C4 | Bb2 F3 D4 F3 D4 F3 | C3 G3 E4 G3 E4 G3 |
        F3 C4 A4 C4 A4 C4 | G3 D4 B4 D4 B4 D4 | C3 G3 E4 G3 E4 G3 | F3 C4 A4 C4 F4 .
      ]],
      decay = 0.16,
      sustain = 0.1,
      volume = 0.22,
    },
  },
}

tunes.forge = {
  step = 0.14,
  parts = {
    {
      notes = [[
        E4 - . E4 G4 - F4 E4 | .  . B4 - Bb4 - G4 - | E4 - . E4 G4 -  A4 B4 | D5 -  C5 -  B4 - - .
        C5 - . C5 E5 - D5 C5 | B4 - . B4 D5  - C5 B4 | A4 - . A4 C5 -  B4 A4 | F4 -  G4 F4 E4 - - .
      ]],
      wave = "saw",
      decay = 0.2,
      sustain = 0.6,
      volume = 0.38,
    },
    bass([[
      E2 E2 E3 E2 E2 E3 F2 F3 | E2 E2 E3 E2 E2 E3 G2 G3 | E2 E2 E3 E2 E2 E3 F2 F3 | G2 G2 G3 G2 B2 B2 B2 .
      A2 A2 A3 A2 A2 A3 A2 A3 | G2 G2 G3 G2 G2 G3 G2 G3 | F2 F2 F3 F2 F2 F3 F2 F3 | F2 F2 F3 F2 E2 E2 E3 .
    ]]),
    drums("C2 . C6 C2 C2 . C6 C8", 0.35),
  },
}

-- A music box.
tunes.peak = {
  step = 0.22,
  parts = {
    {
      notes = [[
        F#6 - D6 - B5 - D6 F#6 | G6 - - F#6 E6 - D6 - | E6 - C#6 - A5 - C#6 E6 | F#6 - - E6 D6 - A5 -
        B5  - D6 - G6 - F#6 E6 | D6 - F#6 - B6 - A6 - | G6 - E6  - C#6 - A#5 -  | B5  - - -  -  - .  .
      ]],
      wave = "triangle",
      decay = 0.4,
      sustain = 0.15,
      volume = 0.5,
    },
    bass([[
      B2 - F#3 - B3 - F#3 - | G2 - D3  - G3 - D3  - | A2 - E3 - A3  - E3  - | D3 - A3  - D4 - A3 -
      E3 - B3  - E3 - G3  - | B2 - F#3 - B3 - F#3 - | E3 - B3 - F#3 - F#2 - | B2 - F#3 - B2 - -  .
    ]]),
    drums("C9 . C9 C9 C9 . . .", 0.08),
  },
}

tunes.orbit = {
  step = 0.125,
  parts = {
    {
      notes = [[
        G5 - - - - - Eb5 F5 G5 - C6 - Bb5 - G5 - | Ab5 - - - - - G5 F5 Eb5 - - - C5 - - .
        F5 - - - - - D5 Eb5 F5 - Bb5 - Ab5 - F5 - | G5 - - - D6 - - - B5 - - - G5 - - .
      ]],
      wave = "saw",
      attack = 0.02,
      release = 0.1,
      volume = 0.3,
    },
    {
      notes = ("C4 G4 C5 Eb5 "):rep(4)
        .. ("Ab3 Eb4 Ab4 C5 "):rep(4)
        .. ("Bb3 F4 Bb4 D5 "):rep(4)
        .. ("G3 D4 G4 B4 "):rep(4),
      duty = 0.125,
      decay = 0.1,
      sustain = 0.1,
      volume = 0.22,
    },
    bass(("C2 . C3 C2 "):rep(4) .. ("Ab2 . Ab3 Ab2 "):rep(4) .. ("Bb2 . Bb3 Bb2 "):rep(4) .. ("G2 . G3 G2 "):rep(4)),
    drums("C2 . C8 . C6 . C8 C8", 0.25),
  },
}

tunes.boss = {
  step = 0.115,
  parts = {
    {
      notes = [[
        D5 . D5 . F5 . G#5 A5 | - . A5 G#5 F5 D5 F5 . | Eb5 . Eb5 . G5 . A5 Bb5 | -   . Bb5 A5 G5  Eb5 C#5 .
        D6 - A5 - F5 - D5  F5 | Bb5 - F5 - D5 - Bb4 D5 | G5 A5 Bb5 - G5 - E5 -  | C#6 - A5  -  E5  F5  E5  C#5
      ]],
      duty = 0.25,
      volume = 0.33,
    },
    bass(
      ("D2 D3 "):rep(8)
        .. ("Eb2 Eb3 "):rep(8)
        .. ("D2 D3 "):rep(4)
        .. ("Bb2 Bb3 "):rep(4)
        .. ("G2 G3 "):rep(4)
        .. ("A2 A3 "):rep(4)
    ),
    drums("C2 C8 C6 C8 C2 C2 C6 C8", 0.32),
  },
}

return tunes
