mode {
  title = "Survival",
  group = "Mix it up",
  order = 22,
  about = "Garbage rises, faster and faster. Last as long as you can.",
  medals = { bronze = 4000, silver = 59000, gold = 140000 },
}

-- Each wait is a share of the one before, down to the shortest. A row that you outlast is worth points.
rules.survival = { first_wait = 6, share = 0.97, shortest_wait = 0.5, points = 100 }

---@param seconds number
local function wait(seconds) state.survival = { timer = timer.after(seconds, "surge", { waited = seconds }) } end

on("go", function() wait(rules.survival.first_wait) end)

on("surge", function(e)
  for _, well in ipairs(state.wells) do
    emit("garbage", { player = well.player })
    emit("score", { player = well.player, points = rules.survival.points })
  end
  wait(math.max(e.waited * rules.survival.share, rules.survival.shortest_wait))
end)

on("describe", function(e)
  local left = state.survival and timer.left(state.survival.timer) or rules.survival.first_wait
  table.insert(e.stats, { "Next row", ("%.1f"):format(left) })
end)

require("looks.volcano")

local expect = require("lib.expect")
local seconds = expect.number(0.1, 3600)
expect.rules {
  survival = {
    first_wait = seconds,
    share = expect.number(0, 1),
    shortest_wait = seconds,
    points = expect.whole(0, 1e6),
  },
}
