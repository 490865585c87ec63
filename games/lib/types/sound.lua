---@meta
-- For editors: effects and music. docs/sound.md teaches the notation.

---@class SoundChanges
---@field volume number? from 0 to 1
---@field pitch number? semitones up, or below 0 down; 12 make an octave

---@class SoundPart: SoundChanges
---@field notes (string|number)? such as "C4 E4 G4 - . Bb3": `-` holds and `.` rests; a number is in hertz
---@field wave ("square"|"triangle"|"saw"|"noise")?
---@field step number? the seconds for each note, hold and rest: 0.1 unless given
---@field slide number? semitones by which each note has risen at its end
---@field duty number? the share of each cycle for which a square wave is high: 0.5 unless given
---@field attack number? seconds for each note to fade in
---@field decay number? seconds for it to fall to `sustain`
---@field sustain number? the level that it then keeps, from 0 to 1
---@field release number? seconds for it to fade out, within its own length: 0.02 unless given

---@class SoundTable: SoundPart
---@field parts SoundPart[]? up to 8 that play together; the other fields apply to them all
---@field file string? a WAV, Ogg or MP3 file, in place of notes

---Notes, the name of a WAV, Ogg or MP3 file, a table, or false for silence.
---@alias Sound string|SoundTable|false

sound = {}

---Plays an effect once. Not in `draw`.
---@param effect Sound
---@param changes SoundChanges?
function sound.play(effect, changes) end

---Repeats a tune until another is asked for; nil or false stops it. Asking for the tune that is playing
---doesn't restart it, so this may be called in every `tick` or `draw`.
---@param tune Sound?
---@param changes SoundChanges?
function sound.music(tune, changes) end

---How long a sound lasts. It is checked, and not played.
---@param effect Sound
---@param changes SoundChanges?
---@return number seconds
function sound.length(effect, changes) end
