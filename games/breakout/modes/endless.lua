mode {
  title = "Endless",
  group = "Alone",
  order = 11,
  about = "Rows descend. Keep them above the line.",
  medals = { bronze = 15000, silver = 34000, gold = 100000 },
  options = { levels = "campaign", start_level = 1 },
}

rules.levels, rules.skip_after, rules.descent.wait = { { title = "Endless", bricks = {} } }, false, 12
rules.field.scenery = "forge"
rules.endless = { rows_a_level = 6, first_rows = 5 }

local expect = require("lib.expect")
expect.rules { endless = { rows_a_level = expect.whole(1, 1000), first_rows = expect.whole(1, 15) } }

local HUES, TOUGH = { "d", "e", "h", "f", "K", "g", "i" }, "bbcyc" -- one more tough brick joins on each level
local BONUSES = "01++bbbsw<mp**&?->Wc" .. ("."):rep(120)

local function draw_from(letters, count)
  local function one() return letters:sub(random("endless"):int(#letters)):sub(1, 1) end
  return (("."):rep(count):gsub(".", one))
end

on("descend", function(e)
  state.rows_dealt = (state.rows_dealt or 0) + 1
  state.level.number = math.ceil(state.rows_dealt / rules.endless.rows_a_level)
  local letters = HUES[state.rows_dealt % #HUES + 1]:rep(12) .. "....*" .. TOUGH:sub(1, state.level.number - 1)
  local half = draw_from(letters, (state.field.columns + 1) // 2)
  e.bricks, e.bonuses = half .. half:reverse(), draw_from(BONUSES, 2 * #half)
end)

local function fill()
  for _ = 1, rules.endless.first_rows do
    emit("descend")
  end
end

on("start", fill)
on("clear", function(e)
  e.cancel = true
  emit("score", { points = e.points, reason = "level", x = state.field.width / 2, y = state.field.height / 2 })
  fill()
end)
