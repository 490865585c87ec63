mode {
  title = "Daily",
  group = "Alone",
  order = 13,
  about = "Three lives for today's three walls, which are the same for everyone. Speed earns a bonus.",
  daily = true,
  medals = { bronze = 8500, silver = 29000, gold = 48000 },
  options = { levels = "campaign", start_level = 1 },
}

rules.daily = { walls = 3, rows = 6, par_seconds = 150, points_a_second = 50 }
rules.lives, rules.levels = 3, {}
rules.field.scenery = "peak"

-- Dice that are seeded with the date roll alike on every machine, all day.
local dice = random("daily"):seed(run.date)

---Half a row of these letters in any order, and then its mirror image.
local function mirrored(letters)
  local half = dice:shuffle { letters:match(("(.)"):rep(#letters)) }
  local text = table.concat(half, "", 1, rules.field.columns // 2)
  return text .. text:reverse()
end

for wall = 1, rules.daily.walls do
  local hues, bricks, bonuses = dice:shuffle { "d", "e", "f", "g", "h", "i", "K" }, { "", "" }, { "", "" }
  for row = 1, rules.daily.rows do
    table.insert(bricks, mirrored(hues[row]:rep(6) .. "..*" .. ("b"):rep(wall - 1)))
    table.insert(bonuses, mirrored("01+bbs<mp*-" .. ("."):rep(20)))
  end
  rules.levels[wall] = { title = ("%s, wall %d"):format(run.date, wall), bricks = bricks, bonuses = bonuses }
end

on("start", function()
  for _, name in ipairs { "bonuses", "bounces", "bricks" } do
    random(name):seed(run.date)
  end
end, -1)
on("level_started", function() state.daily = { began = run.tick } end)
on("clear", function(e)
  local spare = rules.daily.par_seconds - (run.tick - state.daily.began) // run.ticks_per_second
  if not e.skipped then e.points = e.points + math.max(0, spare) * rules.daily.points_a_second end
end)
