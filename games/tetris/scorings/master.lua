-- The coin-op's: a multiplier grows while each piece clears two lines or more.

local ALL_CLEAR = 4

---@type Scoring
return {
  lock = function(lock, _, memory)
    memory.combo = lock.lines > 0 and (memory.combo or 1) + 2 * lock.lines - 2 or 1
    local each = math.ceil((lock.level + lock.lines) / 4) + lock.soft_rows
    return each * lock.lines * memory.combo * (lock.all_clear and ALL_CLEAR or 1)
  end,
}
