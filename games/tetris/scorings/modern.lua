-- Spins, combos, back-to-backs and all clears. The numbers are `rules.points`.

local lookup = require("play.amounts").lookup

---@type Scoring
return {
  has_streaks = true,

  drop = function(rows, hard) return rows * (hard and rules.points.hard_drop or rules.points.soft_drop) end,

  lock = function(lock)
    local points = rules.points
    local total = lookup(lock.spin == "spin" and points.spin or lock.spin and points.mini or points.lines, lock.lines)
    if lock.back_to_back then total = total * points.back_to_back end
    total = total + points.combo * lock.combo
    if lock.all_clear then
      local is_best = lock.back_to_back and lock.lines >= 4
      total = total + (is_best and points.back_to_back_all_clear or lookup(points.all_clear, lock.lines))
    end
    return total * lock.level
  end,
}
