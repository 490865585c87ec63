-- The 8-bit console's: lines times the level that they bring you to, and a soft drop held to the end.

local lookup = require("play.amounts").lookup

local LINES = { 40, 100, 300, 1200 }

---@type Scoring
return {
  lock = function(lock, well) return lookup(LINES, lock.lines) * (well.level + 1) + lock.held_rows end,
}
