mode {
  title = "Classic",
  group = "Old school",
  order = 30,
  about = "One wall, one life, and the mouse.",
  medals = { bronze = 70, silver = 170, gold = 290 },
  options = { levels = "campaign", start_level = 1 },
}

rules.field = { columns = 5, height = 600, brick_width = 80, brick_height = 18, plain_look = true }
rules.levels = { { bricks = { "145.4", "51360", "76272", "69463", "27054", "05741" } } }
rules.lives, rules.clear_points, rules.skip_after = 1, 0, false
rules.serve.delay, rules.serve.launch_after = 0, false

local paddle, ball = rules.paddle, rules.ball
paddle.width, paddle.height, paddle.lift, paddle.catches_edge, paddle.colours = 100, 10, 0, false, { "#f0f0f0" }
ball.radius, ball.colour, ball.speed, ball.top_speed, ball.bricks_at_once = 6, "#ffff00", 4, 4, 1
ball.flattest_angle, ball.nudge_after, ball.recall_after = 0, false, false

local HUES = { "02c1f1", "9f5bca", "5bcaa7", "5bca6d", "9fca5b", "c9ca5b", "ca855b", "ca5bbe", "ca5b66", "b4ca5b" }
for number, hue in ipairs(HUES) do
  rules.bricks[tostring(number - 1)] = { points = 10, colour = "#" .. hue }
end

-- The ball always moves 4 up or down, so a heading of 1 is 4 pixels a tick.
function rules.aim.serve(served) return (served.x - 200) / 50 / 4, -1 end
function rules.aim.rebound(caught, by) return caught.dx + (caught.x - by.x) / 30 / 4, -1 end

on("bounce", function(e)
  if not e.brick then return end
  local row_below = state.bricks[e.brick.row + 1] or {}
  e.dx, e.dy = row_below[e.brick.column] and -e.ball.dx or e.ball.dx, -e.ball.dy
end)

function rules.draw.brick(_, x, y, width, height, colour)
  gfx.rect(x, y, width, height, colour)
  gfx.frame(x, y, width, height, "#f0f0f0", 2)
end

function rules.draw.paddle(p, colour) gfx.rect(p.x - p.width / 2, p.y, p.width, p.height, colour) end
