-- 1, 3, 6 and 10 points for one to four lines.

---@type Scoring
return {
  lock = function(lock) return lock.lines * (lock.lines + 1) // 2 end,
}
