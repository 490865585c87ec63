mode {
  title = "Daily",
  group = "Alone",
  order = 13,
  about = "Two minutes and three lives in today's garden, which is the same for everyone.",
  daily = true,
  medals = { bronze = 210, silver = 510, gold = 860 },
  options = { tempo = "normal" },
}

-- Dice that are seeded with the date roll alike on every machine, all day.
local dice = random("daily"):seed(run.date)

-- One quarter of the garden is drawn, and the other three mirror it.
local HEDGES = { { "...", "..." }, { "##.", "..." }, { "#..", "#.." }, { "##.", "#.." }, { "##.", "##." } }
local rows = {}
for y = 1, 21 do
  rows[y] = ("."):rep(24)
end
for _, y in ipairs { 3, 7 } do
  local left, right = dice:pick(HEDGES), dice:pick(HEDGES)
  for line = 1, 2 do
    local half = "..." .. left[line] .. ".." .. right[line] .. "."
    rows[y + line - 1], rows[23 - y - line] = half .. half:reverse(), half .. half:reverse()
  end
end
rows[11] = ".....>" .. ("."):rep(18)

local theme = dice:pick { "meadow", "desert", "snow", "candy", "pond", "volcano" }
rules.levels = { { title = run.date, rows = rows, food = 999, wrap = dice:int(3) == 1, theme = theme } }
rules.field_theme = dice:pick(require("draw.themes").names)
rules.time_limit, rules.lives, rules.items.food.count = 120, 3, 2

on("start", function() random("place food"):seed(run.date) end, -1)
