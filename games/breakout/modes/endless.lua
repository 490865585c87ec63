mode {
  about = "Rows descend, ever sooner. Keep them above the line.",
  options = { levels = "campaign", start_level = 1 },
}

local expect = require("lib.expect")

rules.endless = { wait = 12, shortest = 3, rows_a_level = 6 } -- the wait is a second less on each level
expect.rules {
  endless = { wait = expect.number(1, 600), shortest = expect.number(0.1, 600), rows_a_level = expect.whole(1, 999) },
}
rules.levels, rules.skip_after, rules.shows_line = { { title = "Endless", bricks = {} } }, false, true

local dice = random("endless")
local function nth(letters, n) return letters:sub(n % #letters + 1):sub(1, 1) end
local function one_of(letters) return nth(letters, dice:int(#letters)) end

local function add_rows(count)
  for _ = 1, count do
    state.rows_dealt = (state.rows_dealt or 0) + 1
    state.level.number = math.ceil(state.rows_dealt / rules.endless.rows_a_level)
    local choices = nth("dehfKgi", state.rows_dealt):rep(12) .. "....*" .. ("bbcyc"):sub(1, state.level.number - 1)
    local half = ("."):rep((state.field.columns + 1) // 2):gsub(".", function() return one_of(choices) end)
    local bonuses = (half .. half):gsub(
      ".",
      function() return dice:int(7) == 1 and one_of("01++bbbsw<mp**&?->Wc") or "." end
    )
    emit("descend", { bricks = half .. half:reverse(), bonuses = bonuses })
  end
end

on("start", function()
  add_rows(5)
  timer.after(rules.endless.wait, "next_row")
end)
on("next_row", function()
  add_rows(state.phase == "playing" and 1 or 0)
  timer.after(math.max(rules.endless.shortest, rules.endless.wait + 1 - state.level.number), "next_row")
end)
on("clear", function(e)
  e.cancel = true
  emit("score", { points = e.points, reason = "level", x = state.field.width / 2, y = state.field.height / 2 })
  add_rows(4)
end)
