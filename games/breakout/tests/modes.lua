local h = require("tests._helpers")

local function hold_the_ball() rules.serve.launch_after = false end
local ENDLESS = { mode = "endless", setup = hold_the_ball }

local function any_brick_in(row)
  for _, brick in ipairs(state.bricks[row]) do
    if brick then return brick end
  end
end

test("endless starts with five rows, and adds one every 12 s, then sooner", ENDLESS, function(t)
  local lowest = any_brick_in(5)
  t.equal(any_brick_in(6), nil)
  t.wait(0.8)
  for index, seconds in ipairs { 12, 12, 11 } do
    t.equal(t.wait_until(function() return lowest.row == 5 + index end), seconds * 60)
    t.ok(any_brick_in(1))
  end
  t.equal(state.level.number, 2)
end)

test("in endless, bricks that would cross the line cost a life and eight rows", ENDLESS, function(t)
  t.wait_until(function() return state.lives == 4 end, 200)
  t.equal(state.rows_dealt, 21)
  t.ok(any_brick_in(13) and not any_brick_in(14))
  t.wait(600)
  t.equal(t.outcome().won, false)
end)

test("in endless, an emptied field pays and fills again", ENDLESS, function(t)
  t.wait(1)
  for _, brick in ipairs(require("play.field").bricks()) do
    emit("break", { brick = brick, points = 0 })
  end
  t.ticks(1)
  t.equal({ state.score, state.phase }, { 1000, "playing" })
  t.ok(any_brick_in(5))
end)

h.case("a brick that descends onto a ball gives way", function(t)
  local crushed, spared = h.lay_one("E"), h.place(9, 10, "d")
  h.throw(182, 147, 0, 1)
  emit("descend")
  t.equal({ h.stands(crushed), state.bricks[11][9] == spared }, { false, true })
end)

h.case("in coop each player has a paddle and a ball", { mode = "coop" }, function(t)
  h.lay {}
  t.hold("left", 2)
  t.press("launch", 2)
  t.equal({ state.paddles[1].x, state.paddles[2].x }, { 98, 294 - 1.25 })
  t.ok(state.balls[1].grip and not state.balls[2].grip)
  emit("drop", { kind = "wide", x = 98, y = 300 })
  t.ticks(2)
  t.equal({ state.paddles[1].width, state.paddles[2].width }, { 63, 49 })
end)

h.case("in coop either paddle returns any ball, and a life goes with the last", { mode = "coop" }, function(t)
  h.lay {}
  local ball, bounces = state.balls[1], t.watch("bounce")
  t.press("launch", 1)
  t.press("launch", 2)
  ball.x, ball.y, ball.dx, ball.dy, state.balls[2].y, state.balls[2].dy = 294, 295, 0, 1, 400, 1
  t.ticks(5)
  t.equal({ bounces[1].player, #state.balls, state.lives }, { 2, 1, 5 })
  ball.y, ball.dy = 400, 1
  t.ticks(1)
  t.equal(state.lives, 4)
end)
