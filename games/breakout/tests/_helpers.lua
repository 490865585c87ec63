local field = require("play.field")

local helpers = {}

-- The standard field, worked out from its 14×23 bricks of 28×14.
helpers.WIDTH, helpers.HEIGHT, helpers.PADDLE_TOP = 392, 322, 306
helpers.LEFT, helpers.TOP = 124, 22 -- on the screen

-- Replaces the level and serves. It is never cleared, and the served ball is never launched unasked.
function helpers.sandbox()
  rules.serve.launch_after = false
  on("clear", function(e) e.cancel = true end)
end

function helpers.lay(rows, bonuses)
  emit("level", { number = 1, bricks = rows, bonuses = bonuses or {} })
  emit("serve")
end

-- One brick in column 7 of row 10: from 168 to 196 across, and from 126 to 140 down.
function helpers.lay_one(kind, bonus)
  helpers.lay {}
  return helpers.place(7, 10, kind, bonus)
end

function helpers.place(column, row, kind, bonus)
  return emit("place", { column = column, row = row, kind = kind, bonus = bonus }).brick
end

function helpers.throw(x, y, dx, dy) return emit("add_ball", { x = x, y = y, dx = dx, dy = dy }).ball end

-- Hits a brick from below with a real ball, which is then taken away.
function helpers.strike(t, brick)
  helpers.throw((brick.column - 0.5) * 28, brick.row * 14 + 5, 0, -1)
  t.ticks(1)
  return table.remove(state.balls)
end

function helpers.collect(kind, player) emit("collect", { kind = kind, player = player }) end

function helpers.count() return #field.bricks() end
helpers.stands = field.stands

function helpers.degrees(ball) return math.deg(math.atan(ball.dx, -ball.dy)) end

function helpers.speed_of(t, ball)
  local x, y = ball.x, ball.y
  t.ticks(1)
  return math.sqrt((ball.x - x) * (ball.x - x) + (ball.y - y) * (ball.y - y))
end

-- A case in the sandbox, with more rules if `setting.setup` changes them.
function helpers.case(name, setting, body)
  if not body then
    setting, body = {}, setting
  end
  local setup = setting.setup
  function setting.setup()
    helpers.sandbox()
    if setup then setup() end
  end
  test(name, setting, body)
end

return helpers
