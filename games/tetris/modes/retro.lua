option("start_level", { default = 0, min = 0, max = 19, ranked = true, about = "Higher is faster and scores more." })
mode {
  title = "Retro",
  group = "Old school",
  order = 30,
  about = "The 8-bit console's rules: no kicks, no hold and no second chances.",
  medals = { bronze = 13000, silver = 23000, gold = 100000 },
  options = {
    das_ms = 267,
    arr_ms = 100,
    soft_drop_ms = 33,
    das_cut_ms = 0,
    soft_drop_factor = 0,
    previews = 1,
    ghost = false,
  },
}

-- The ticks that a row takes, from level 0.
local TICKS = { [0] = 48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3 }

rules.rotation, rules.dealer, rules.scoring, rules.spins = "eight_bit", "eight_bit", "eight_bit", false
rules.hidden_rows, rules.countdown, rules.first_wait, rules.entry_drop = 2, 0, 96 / 60, false
rules.controls.hard_drop, rules.controls.hold, rules.lock_delay = false, false, false
rules.top_out = { locks_overlapping = true }
rules.auto_repeat = { charges_in_delays = false, charges_at_walls = true }
rules.soft_drop = { locks = true, carries_over = false, delay = 2 / 60, alone = true }

rules.gravity = function(level) return (TICKS[level] or level < 29 and 2 or 1) / 60 end
rules.entry_delay = function(lock) return math.min(18, 10 + 2 * ((lock.row + 1) // 4)) / 60 end
-- The console's animation waits for every fourth tick.
rules.clear_delay = function() return (17 + -run.tick % 4) / 60 end

rules.level = function(well)
  local start = well.base_level
  local first_rise = math.min(10 * start + 10, math.max(100, 10 * start - 50))
  return start + math.max(0, (well.lines - first_rise) // 10 + 1)
end

require("looks.console")
