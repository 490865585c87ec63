mod { title = "Split ball", about = "A new bonus, hidden in some bricks, splits every ball in three." }

local expect = require("lib.expect")

rules.split = { chance = 0.06 } -- that a brick with no bonus holds this one
expect.rules { split = { chance = expect.number(0, 1) } }

local function split_every_ball()
  for index = 1, #state.balls do
    local ball = state.balls[index]
    for _, turn in ipairs { -0.5, 0.5 } do
      local sin, cos = math.sin(turn), math.cos(turn)
      local dx, dy = ball.dx * cos - ball.dy * sin, ball.dx * sin + ball.dy * cos
      emit("add_ball", { x = ball.x, y = ball.y, dx = dx, dy = dy, radius = ball.radius, player = ball.player })
    end
  end
end

rules.bonuses.split = { letter = "t", icon = "●●●", good = true, apply = split_every_ball }

on("break", function(e)
  if not e.bonus and random("split"):float() < rules.split.chance then e.bonus = "split" end
end)
