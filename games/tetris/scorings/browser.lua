-- Ten points for each line.

---@type Scoring
return {
  lock = function(lock) return 10 * lock.lines end,
}
