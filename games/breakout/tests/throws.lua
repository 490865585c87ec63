-- A million ticks of a ball thrown about random levels, at up to ten times its top speed. Every stretch
-- of its path is checked against the bricks, by another method than the game's own.

local h = require("tests._helpers")

local SEEDS, TICKS, TICKS_A_LEVEL, TICKS_A_SPEED = 10, 100000, 2000, 50
local FASTEST = 10 * 6 * 1.35 -- ten times the top speed, with the fast bonus
local RADIUS, SLACK, PADDLE_LINE = 4, 1e-4, h.PADDLE_TOP - 4
local abs, floor, max, min = math.abs, math.floor, math.max, math.min

-- By separating axes: a stretch misses a box if they are apart across, down, or at right angles to it.
local function passes_through_brick(x1, y1, x2, y2)
  local half_x, half_y, reach_x, reach_y = (x2 - x1) / 2, (y2 - y1) / 2, 14 + RADIUS - SLACK, 7 + RADIUS - SLACK
  for row = max(1, floor((min(y1, y2) + 10) / 14)), min(#state.bricks, floor((max(y1, y2) + 18) / 14)) do
    for column = floor((min(x1, x2) + 24) / 28), floor((max(x1, x2) + 32) / 28) do
      if state.bricks[row][column] then
        local x, y = x1 + half_x - (column - 0.5) * 28, y1 + half_y - (row - 0.5) * 14
        local is_apart = abs(x) > reach_x + abs(half_x)
          or abs(y) > reach_y + abs(half_y)
          or abs(x * half_y - y * half_x) > reach_x * abs(half_y) + reach_y * abs(half_x)
        if not is_apart then return true end
      end
    end
  end
  return false
end

local function lay_random_level(dice)
  local letters = dice:pick { "E", "EEE#@", "Edcz!*", "dcv!*#" } .. ("."):rep(dice:int(4, 40))
  local rows = {}
  for row = 1, 18 do
    rows[row] = ("."):rep(14):gsub(".", function() return letters:sub(dice:int(#letters)):sub(1, 1) end)
  end
  h.lay(rows)
  -- Half the throws are exact diagonals from whole pixels, which meet corners dead on.
  local angle = dice:float(-1.3, 1.3)
  local ball = state.balls[1]
  emit(
    "launch",
    dice:int(2) == 1 and { ball = ball, dx = 0.5, dy = -0.5 }
      or { ball = ball, dx = math.sin(angle), dy = -math.cos(angle) }
  )
  ball.x = dice:int(4, h.WIDTH - 4)
  return ball
end

local function audit(tally)
  local dice = random("throws")
  local ball, x, y, speed, travelled, was_moved, last_progress

  local function check_stretch()
    local end_x, end_y = ball.x, ball.y
    -- A paddle may move the ball up or down, so the path counts only as far as its height.
    if end_y >= PADDLE_LINE or y >= PADDLE_LINE then was_moved = true end
    if end_y >= PADDLE_LINE and y < PADDLE_LINE then
      end_x, end_y = x + (PADDLE_LINE - y) * ball.dx / ball.dy, PADDLE_LINE
    end
    assert(not passes_through_brick(x, y, end_x, end_y), "the ball went through a brick")
    assert(ball.x > RADIUS - SLACK and ball.x < h.WIDTH - RADIUS + SLACK, "the ball left by a side")
    assert(ball.y > RADIUS - SLACK, "the ball left by the top")
    travelled, x, y = travelled + abs(ball.y - y) / abs(ball.dy), ball.x, ball.y
  end

  local function progress() last_progress = run.tick end
  local function start_afresh()
    x, y, was_moved, last_progress = ball.x, ball.y, true, run.tick
  end

  on("tick", function()
    if run.tick % TICKS_A_LEVEL == 1 then
      ball = lay_random_level(dice)
      progress()
    end
    if run.tick % TICKS_A_SPEED == 1 then
      speed = min(FASTEST, dice:int(3, dice:pick { 9, 9, 30, 90 }))
      state.paddles[1].target, tally.fastest = dice:float(h.WIDTH), max(tally.fastest, speed)
      if dice:int(40) == 1 then h.collect(dice:pick { "energy", "chaos", "floor", "explosive", "weak" }) end
    end
    if ball.grip then emit("launch", { ball = ball }) end
    x, y, travelled, was_moved, state.returns = ball.x, ball.y, 0, false, speed - 1
  end, -1)

  on("hit", check_stretch, -200)
  on("break", progress)
  on("bounce", function(e)
    check_stretch()
    tally[e.surface] = tally[e.surface] + 1
    if e.surface == "paddle" then progress() end
  end)
  on("miss", function(e)
    check_stretch()
    e.cancel, ball.y = true, PADDLE_LINE
    start_afresh()
  end)
  on("recall", check_stretch)
  on("recall", start_afresh, 200)

  on("tick", function()
    check_stretch()
    assert(was_moved or abs(travelled - speed) < SLACK, "the ball stalled")
    assert(abs(ball.dy) > 0.258 * math.sqrt(ball.dx * ball.dx + ball.dy * ball.dy), "the ball is nearly level")
    assert(run.tick - last_progress <= 20 * 60, "the ball is stuck")
  end, 1)
end

for seed = 1, SEEDS do
  local tally = { wall = 0, floor = 0, brick = 0, paddle = 0, fastest = 0 }
  local function setup()
    rules.ball.speed, rules.ball.gain_a_return, rules.ball.top_speed = 1, 1, FASTEST
    require("lib.effects").add = function() end
    audit(tally)
  end
  h.case("a hundred thousand ticks of throws, seed " .. seed, { seed = seed, setup = setup }, function(t)
    t.ticks(TICKS)
    t.equal(run.tick, TICKS)
    t.near(tally.fastest, FASTEST)
    t.ok(tally.brick > 5000 and tally.wall > 500 and tally.paddle > 200, "it met plenty of everything")
  end)
end
