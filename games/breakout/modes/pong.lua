option(
  "players",
  { title = "Players", default = 1, min = 1, max = 2, ranked = true, about = "One plays the computer." }
)
mode {
  title = "Pong",
  group = "In company",
  order = 22,
  about = "No bricks, and a paddle at each end. The first to seven wins.",
  players = options.players,
  medals = { bronze = 100, silver = 400, gold = 700 },
  options = { levels = "campaign", start_level = 1 },
}

local ending = require("lib.ending")

rules.pong = { goals = 7 } -- to win
rules.levels, rules.skip_after = { { title = "Pong", bricks = {} } }, false
rules.paddle.sides, rules.paddle.computer_speed = { "bottom", "top" }, 2.5
rules.field.scenery = "orbit"
rules.ball.speed, rules.ball.gain_a_return, rules.ball.top_speed = 4, 0.15, 8

on("start", function()
  state.goals, state.server = { 0, 0 }, 1
end)
on("clear", function(e) e.cancel = true end) -- an empty field is not a cleared one
on("lose_life", function(e) e.cancel = true end)
on("add_ball", function(e) e.cancel = e.cancel or e.player ~= state.server end) -- only one paddle serves

on("missed", function(e)
  local scorer = e.side == "top" and 1 or 2
  state.goals[scorer], state.server = state.goals[scorer] + 1, 3 - scorer
  if scorer == 1 then emit("score", { points = 100 }) end
  if state.goals[scorer] < rules.pong.goals then return end
  if scorer > run.players then return ending.lose() end
  ending.win(scorer)
end)

on("status", function(e) e.rows = { { label = "First to", figure = rules.pong.goals, large = true } } end, -1)

local draw_field = rules.draw.field
function rules.draw.field(width, height)
  draw_field(width, height)
  for x = 4, width, 16 do
    gfx.rect(x, height // 2 - 1, 8, 2, "#ffffff50")
  end
  gfx.text(state.goals[2], width // 2, height // 2 - 72, "#ffffff50", { font = "title", size = 7, align = "center" })
  gfx.text(state.goals[1], width // 2, height // 2 + 22, "#ffffff50", { font = "title", size = 7, align = "center" })
end
