-- What mods can ask of the game and change in it, as docs/breakout.md says.

local ending = require("lib.ending")
local helpers = require("tests._helpers")

local function listen(events)
  return {
    setup = function()
      for event in events:gmatch("%S+") do
        on(event, function() state.heard = state.heard and state.heard .. " " .. event end)
      end
    end,
  }
end

local BRICK = "hit break score drop broken bounce bounced"
helpers.case("one bounce's events come in the documented order", listen(BRICK), function(t)
  local brick = helpers.lay_one("d", "wide")
  state.heard = ""
  helpers.strike(t, brick)
  t.equal(state.heard, " " .. BRICK)
end)

local THING = "hit_thing remove_thing score thing_broken bounce bounced"
helpers.case("a ball bounces off a moving thing, and its last hit scores", listen(THING), function(t)
  helpers.lay {}
  local thing = emit("add_thing", { x = 100, y = 100, dx = 1, points = 70 }).thing
  local ball = helpers.throw(110, 141, 0, -1)
  state.heard = ""
  t.ticks(12)
  t.equal({ state.heard, state.score, state.field.things, ball.dy }, { " " .. THING, 70, {}, 1 })
  t.near(thing.x, 110, 1)
end)

helpers.case("a thing turns round at the edge, unless it roams", function(t)
  helpers.lay {}
  local stays = emit("add_thing", { x = 20, y = 50, dx = -2 }).thing
  emit("add_thing", { x = 20, y = 90, dx = -2, roams = true })
  t.ticks(30)
  t.equal({ state.field.things, stays.dx }, { { stays }, 2 })
end)

test("a thing that must break holds the level", function(t)
  helpers.lay {}
  local thing = emit("add_thing", { x = 100, y = 100, must_break = true }).thing
  t.ticks(2)
  t.equal(state.phase, "playing")
  emit("hit_thing", { thing = thing })
  t.ticks(1)
  t.equal(state.phase, "cleared")
end)

helpers.case("a ball can be removed with no miss, and the last one costs a life", function(t)
  helpers.lay {}
  local lives, misses, losses = state.lives, t.watch("miss"), t.watch("life_lost")
  emit("remove_ball", { ball = helpers.throw(100, 100, 0, -1) })
  t.ticks(1)
  t.equal({ #state.balls, state.lives }, { 1, lives })
  emit("remove_ball", { ball = state.balls[1] })
  t.ticks(1)
  t.equal({ #misses, #losses, state.lives }, { 0, 1, lives - 1 })
end)

for side, heading in pairs { top = { 0, -1 }, left = { -1, 0 }, right = { 1, 0 } } do
  local setting = { setup = function() rules.paddle.sides = { side } end }
  helpers.case("a paddle on the " .. side .. " returns a ball, and one that passes it is lost", setting, function(t)
    helpers.lay {}
    local dx, dy, bounces, misses = heading[1], heading[2], t.watch("bounced"), t.watch("missed")
    local ball = helpers.throw(helpers.WIDTH / 2, helpers.HEIGHT / 2, dx, dy)
    t.wait_until(function() return bounces[1] end, 2)
    t.equal({ bounces[1].surface, ball.dx * dx + ball.dy * dy < 0 }, { "paddle", true })
    helpers.throw(60, 60, dx, dy)
    t.wait_until(function() return misses[1] end, 2)
    t.equal(misses[1].side, side)
  end)
end

test("a mod ends the run through the library", function(t)
  ending.lose()
  t.ticks(1)
  t.equal({ t.outcome().won, state.phase }, { false, "lost" })
end)
