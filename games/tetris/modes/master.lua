option("start_level", { default = 0, about = "The climb always starts from 0." })
mode {
  title = "Master",
  group = "Old school",
  order = 31,
  about = "Coin-op rules: climb to level 999, through instant gravity.",
  medals = { bronze = 1100, silver = 2500, gold = 8500 },
  options = {
    start_level = 0,
    das_ms = 250,
    arr_ms = 17,
    soft_drop_ms = 17,
    das_cut_ms = 0,
    soft_drop_factor = 0,
    previews = 1,
    ghost = true,
  },
}

-- From each of these levels, a piece falls that many 256ths of a row in a tick.
-- stylua: ignore
local SPEEDS = {
  [0] = 4, [30] = 6, [35] = 8, [40] = 10, [50] = 12, [60] = 16, [70] = 32, [80] = 48, [90] = 64, [100] = 80,
  [120] = 96, [140] = 112, [160] = 128, [170] = 144, [200] = 4, [220] = 32, [230] = 64, [233] = 96, [236] = 128,
  [239] = 160, [243] = 192, [247] = 224, [251] = 256, [300] = 512, [330] = 768, [360] = 1024, [400] = 1280,
  [420] = 1024, [450] = 768, [500] = math.huge,
}

rules.rotation, rules.dealer, rules.scoring, rules.spins = "ars", "history", "master", false
rules.hidden_rows, rules.entry_drop, rules.entry_turn, rules.top_out = 1, false, true, { enters_overlapping = true }
rules.controls.hard_drop, rules.controls.hold, rules.soft_drop.locks = false, false, true
rules.lock_delay, rules.lock_resets, rules.entry_delay, rules.clear_delay = 30 / 60, 0, 30 / 60, 41 / 60
rules.auto_repeat.before_gravity = true
rules.gravity = function(level)
  while level > 0 and not SPEEDS[level] do
    level = level - 1
  end
  return 256 / SPEEDS[level] / 60
end
rules.level = function(well) return math.min(999, well.base_level + well.lines) end
rules.goal = { label = "Levels left", left = function(well) return 999 - well.level end }

on("next_piece", function(e)
  local well = state.wells[e.player]
  if well.pieces > 0 and well.level % 100 ~= 99 and well.level ~= 998 then well.base_level = well.base_level + 1 end
end)

local ghost = rules.draw.ghost
rules.draw.ghost = function(well) return well.level < 100 and ghost(well) end

-- Points earn these grades. The last grade, GM, is for passing all three trials on the way up.
rules.master_grading = {
  grades = {},
  trials = {
    { level = 300, points = 12000, seconds = 255 },
    { level = 500, points = 40000, seconds = 450 },
    { level = 999, points = 126000, seconds = 810 },
  },
}
-- stylua: ignore
for index, points in ipairs {
  0, 400, 800, 1400, 2000, 3500, 5500, 8000, 12000, -- grades 9 down to 1
  16000, 22000, 30000, 40000, 52000, 66000, 82000, 100000, 120000, -- S1 up to S9
} do
  local name = index <= 9 and tostring(10 - index) or "S" .. index - 9
  rules.master_grading.grades[index] = { name = name, points = points }
end

require("looks.coin_op")

local expect = require("lib.expect")
local amount = expect.number(0, 1e9)
expect.rules {
  master_grading = {
    grades = expect.list { name = expect.text, points = amount },
    trials = expect.list { level = amount, points = amount, seconds = amount },
  },
}
