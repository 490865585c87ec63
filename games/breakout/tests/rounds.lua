local h = require("tests._helpers")

local function drop_the_ball(t)
  t.wait_until(function() return state.balls[1] end)
  t.press("launch")
  state.balls[1].y, state.balls[1].dy = 400, 1
  t.ticks(1)
end

test("losing the last ball costs a life, and its bonuses, but the bricks stay", function(t)
  h.lay { "d............d" }
  h.collect("wide")
  h.collect("sticky")
  h.throw(20, 320, 0, 1)
  t.ticks(5)
  t.equal(state.lives, 5)
  drop_the_ball(t)
  t.ticks(1)
  t.equal({ state.lives, state.active, state.paddles[1].width, h.count() }, { 4, {}, 56, 2 })
end)

test("the last life ends the run", function(t)
  for _ = 1, 5 do
    t.equal(t.outcome(), nil)
    drop_the_ball(t)
  end
  t.wait(2)
  t.equal({ t.outcome().won, t.outcome().stats.Level }, { false, "1" })
end)

test("a cleared level pays, joins the record and leads to the next", function(t)
  save.set("bricks_broken", 40)
  h.lay { "......d......." }
  h.strike(t, state.bricks[1][7])
  t.wait(1.5)
  t.equal({ state.score, state.level.number, state.level.title }, { 1100, 2, "Sunrise" })
  t.equal({ save.get("bricks_broken"), save.get("levels_cleared") }, { 41, 1 })
end)

test("a level with nothing to break is passed", function(t)
  h.lay { "E#@..........." }
  t.wait(2)
  t.equal(state.level.number, 2)
end)

test("the last level wins", { options = { start_level = 24 } }, function(t)
  emit("clear")
  t.wait(2)
  t.equal({ t.outcome().won, t.outcome().stats.Level }, { true, "24" })
end)

local function wait_for_ever() rules.serve.launch_after = false end
test("a level may be skipped, for no points, after 40 s with no brick broken", { setup = wait_for_ever }, function(t)
  h.lay { "......d......." }
  t.wait(39)
  t.press("skip")
  t.wait(2)
  t.equal(state.level.number, 1)
  t.press("skip")
  t.wait(2)
  t.equal({ state.level.number, state.score, save.get("levels_cleared", 0) }, { 2, 0, 0 })
end)

local function veto(event)
  return {
    setup = function()
      on(event, function(e) e.cancel = true end)
    end,
  }
end

test("cancelling miss sends the ball back up", veto("miss"), function(t)
  drop_the_ball(t)
  t.ok(state.lives == 5 and state.balls[1].dy < 0)
end)

test("cancelling lose_life serves again for nothing", veto("lose_life"), function(t)
  drop_the_ball(t)
  t.wait(1)
  t.equal({ state.lives, #state.balls }, { 5, 1 })
end)

test("cancelling break leaves the brick to turn the ball", veto("break"), function(t)
  local brick = h.lay_one("d")
  t.ok(h.strike(t, brick).dy > 0 and h.stands(brick) and state.score == 0)
end)

local NONSENSE = {
  ["rules.field.columns must be"] = function() rules.field.columns = 0 end,
  ["rules.ball.speed must be"] = function() rules.ball.speed = "fast" end,
  ["rules.bricks.d.colour must be"] = function() rules.bricks.d.colour = "rouge" end,
  ["rules.bricks.d.hist is not a rule"] = function() rules.bricks.d.hist = 2 end,
  ['wide.letter is "+", and so is mine'] = function() rules.bonuses.mine = { letter = "+", icon = "" } end,
  ['rules.levels[1].bricks[2] has an unknown "Q"'] = function() rules.levels = { { bricks = { "d", "Q" } } } end,
  ["rules.help[1][2] must be the name of an action"] = function() rules.help[1][2] = "jump" end,
}
for message, setup in pairs(NONSENSE) do
  test("refused: " .. message, { setup = setup, fails = message }, function(t) t.ticks(1) end)
end
