-- A small game to make your own: collect coins before the time is up.
-- Play it with `arcade play GAME_ID`, and keep the window open while you edit.

local effects = require("lib.effects")
local hud = require("lib.hud")

game { title = "GAME_ID", about = "Collect coins before the time is up." }

action("left", { "Left", "A", "pad:dpleft" })
action("right", { "Right", "D", "pad:dpright" })
action("up", { "Up", "W", "pad:dpup" })
action("down", { "Down", "S", "pad:dpdown" })

local function place_coin() state.coin = { x = math.random(40, 600), y = math.random(60, 320) } end

-- All that changes belongs in `state`. That is what lets a run go on after an edit.
on("start", function()
  state.score, state.x, state.y = 0, gfx.width / 2, gfx.height / 2
  state.clock = timer.after(rules.seconds, "time_up")
  place_coin()
end)

-- Sixty times a second.
on("tick", function()
  state.x = (state.x + input.axis("left", "right") * rules.speed) % gfx.width
  state.y = (state.y + input.axis("up", "down") * rules.speed) % gfx.height

  if math.abs(state.x - state.coin.x) < rules.reach and math.abs(state.y - state.coin.y) < rules.reach then
    -- Asking first lets a mod change the points.
    local e = emit("collect", { points = 10 })
    state.score = state.score + e.points
    effects.float("+" .. e.points, state.coin.x, state.coin.y, rules.palette.accent)
    place_coin()
  end
end)

on("time_up", function() run.finish() end)

-- Drawing only looks at `state`, and never changes it.
on("draw", function()
  hud.backdrop()
  gfx.circle(state.coin.x, state.coin.y, 6, rules.palette.yellow)
  hud.block(state.x - 8, state.y - 8, 16, 16, rules.palette.cyan)
  effects.draw()
  hud.figure("Score", state.score, 16, 8, 120)
  hud.figure("Time", math.ceil(timer.left(state.clock) or 0), gfx.width - 64, 8, 48)
end)
