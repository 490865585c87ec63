local h = require("tests._helpers")

-- Breaks a brick over the paddle that holds the bonus with this letter, and waits to catch it.
local function catch(t, letter)
  h.lay({ "......d......." }, { "......" .. letter .. "......." })
  local collected = t.watch("collect")
  h.strike(t, state.bricks[1][7])
  state.score = 0
  t.wait_until(function() return collected[1] end, 5)
  return collected[1].kind
end

local function left(name) return timer.left(state.active[name]) end

h.case("0 to 5 pay points", function(t)
  for index, points in ipairs { 200, 500, 1000, 2000, 5000, 10000 } do
    catch(t, index - 1)
    t.equal(state.score, points)
  end
end)

h.case("each timed bonus lasts its time, and a repeat adds to it, except f", function(t)
  for letters, seconds in pairs { ["s<g}>d~{"] = 20, mp = 5, ["w*cW"] = 10, f = 1 } do
    for letter in letters:gmatch(".") do
      local name = catch(t, letter)
      t.near(left(name), seconds, 1e-6, letter)
      t.wait(0.5)
      h.collect(name)
      local ticks = t.wait_until(function() return not state.active[name] end)
      t.equal(ticks, letter == "f" and 60 or seconds * 120 - 30, letter)
    end
  end
end)

h.case("+ and - change the paddle's width, within limits", function(t)
  for _, case in ipairs { { "+", 70, 126, "narrow", 112 }, { "-", 42, 28, "wide", 42 } } do
    local name = catch(t, case[1])
    t.ticks(1)
    t.equal(state.paddles[1].width, case[2])
    for _ = 1, 10 do
      h.collect(name)
    end
    t.ticks(1)
    t.equal(state.paddles[1].width, case[3])
    h.collect(case[4])
    t.ticks(1)
    t.equal(state.paddles[1].width, case[5])
  end
end)

h.case("b adds a ball and l a life", function(t)
  catch(t, "b")
  t.equal(#state.balls, 2)
  catch(t, "l")
  t.equal(state.lives, 6)
end)

h.case("s holds the ball where it landed, until the launch key", function(t)
  catch(t, "s")
  local ball = h.throw(210, 290, 0, 1)
  t.wait(1)
  t.point(h.LEFT + 100, 0)
  t.ticks(1)
  t.equal({ ball.x, ball.y }, { 114, 302 })
  t.press("launch")
  t.ok(ball.y < 302)
  t.near(h.degrees(ball), 31)
end)

h.case("< slows the ball and > speeds it, each ending the other", function(t)
  catch(t, "<")
  local ball = h.throw(100, 200, 0, -1)
  t.near(h.speed_of(t, ball), 3 * 0.65)
  h.collect("fast")
  t.near(h.speed_of(t, ball), 3 * 1.35)
end)

h.case("m ploughs through a column", function(t)
  catch(t, "m")
  for row, kind in ipairs { "E", "c", "#", "z", "d" } do
    h.place(3, row, kind)
  end
  local ball = h.throw(70, 100, 0, -1)
  t.wait_until(function() return ball.dy > 0 end)
  t.equal(h.count(), 1)
end)

h.case("p fires at the lowest brick above the paddle", function(t)
  catch(t, "p")
  local low, high, shots = h.place(8, 10, "c"), h.place(8, 5, "d"), t.watch("fire")
  state.paddles[1].target = 200
  t.hold("launch")
  t.ticks(13)
  t.release("launch")
  state.balls[1].dx, state.balls[1].dy = -0.9, -0.3
  t.wait(0.6)
  t.equal({ #shots, low.hits, h.stands(high) }, { 2, 1, true })
end)

h.case("w is a floor", function(t)
  catch(t, "w")
  local ball = h.throw(30, 300, 0, 1)
  t.wait(0.5)
  t.ok(ball.dy < 0 and ball.y < 300)
end)

h.case("* makes the ball explosive", function(t)
  catch(t, "*")
  local neighbour, further = h.place(8, 9, "c"), h.place(9, 9, "d")
  h.strike(t, h.place(7, 10, "d"))
  t.wait(1)
  t.equal({ h.stands(neighbour), h.stands(further) }, { false, true })
end)

h.case("an explosive ball breaks any breakable brick in one hit, and no other", function(t)
  for letters, stands in pairs { bcvyz = false, ["#@E"] = true } do
    for letter in letters:gmatch(".") do
      local brick = h.lay_one(letter)
      h.collect("explosive")
      t.ok(h.strike(t, brick).dy > 0, "the ball comes back")
      t.equal(h.stands(brick), stands, letter)
    end
  end
end)

h.case("a shot takes one hit even while the ball is explosive", function(t)
  local brick = h.lay_one("c")
  h.collect("explosive")
  emit("hit", { brick = brick, by = "shot" })
  t.equal(brick.hits, 2)
end)

h.case("the energy, explosive and weak balls end each other, as do the magnets", function(t)
  for _, group in ipairs { { "energy", "explosive", "weak" }, { "magnet", "bad_magnet" } } do
    for _, first in ipairs(group) do
      for _, second in ipairs(group) do
        h.lay {}
        h.collect(first)
        h.collect(second)
        t.ok(state.active[second], second)
        t.equal(state.active[first] ~= nil, first == second, first .. " after " .. second)
      end
    end
  end
end)

h.case("a ball's bonus and a magnet leave each other be", function(t)
  h.collect("energy")
  h.collect("magnet")
  h.collect("gun")
  t.equal({ left("energy"), left("magnet"), left("gun") }, { 5, 20, 5 })
end)

h.case("g makes bricks with no bonus drop 1000 points", function(t)
  catch(t, "g")
  h.strike(t, h.place(2, 10, "d"))
  h.strike(t, h.place(3, 10, "d", "wide"))
  t.equal({ state.drops[1].kind, state.drops[2].kind }, { "points_1000", "wide" })
end)

h.case("} attracts good bonuses and { bad ones", function(t)
  for letter, expected in pairs { ["}"] = { 70, 50 }, ["{"] = { 50, 70 } } do
    catch(t, letter)
    emit("drop", { kind = "wide", x = 50, y = 0 })
    emit("drop", { kind = "narrow", x = 50, y = 0 })
    t.ticks(10)
    t.equal({ state.drops[1].x, state.drops[2].x }, expected)
  end
end)

h.case("& adds 7 s to all, and ! cancels all", function(t)
  t.equal({ catch(t, "&"), catch(t, "!") }, { "more_time", "cancel" })
  h.collect("gun")
  h.collect("darkness")
  h.collect("more_time")
  t.equal({ left("gun"), left("darkness") }, { 12, 27 })
  h.collect("cancel")
  t.equal(state.active, {})
end)

h.case("j collects each falling good bonus twice, and removes the rest", function(t)
  t.equal(catch(t, "j"), "joker")
  for _, kind in ipairs { "points_500", "darkness", "random", "joker", "gun" } do
    emit("drop", { kind = kind, x = 20, y = 0 })
  end
  h.collect("joker")
  t.equal({ state.score, left("gun"), state.drops }, { 1000, 10, {} })
  t.equal(state.active.darkness, nil)
end)

h.case("f freezes the paddle", function(t)
  catch(t, "f")
  t.point(h.LEFT + 50, 0)
  t.ticks(59)
  t.equal(state.paddles[1].x, 196)
  t.ticks(1)
  t.equal(state.paddles[1].x, 50)
end)

h.case("d hides bricks that are far from the ball", function(t)
  catch(t, "d")
  h.place(2, 2, "j")
  h.place(13, 2, "j")
  h.throw(42, 36, 0, 1)
  t.draw()
  t.equal(t.pixel(h.LEFT + 350, h.TOP + 21), "#020208")
  t.ok(tonumber(t.pixel(h.LEFT + 42, h.TOP + 21):sub(2, 3), 16) > 160)
end)

h.case("~ makes the paddle vanish when it is still for 200 ms", function(t)
  catch(t, "~")
  t.point(h.LEFT + 100, 0)
  t.ticks(1)
  t.equal(t.wait_until(function() return state.paddles[1].vanished end), 12)
  local ball = h.throw(100, 290, 0, 1)
  t.ticks(10)
  t.ok(ball.y > 314)
end)

h.case("c makes bounces chaotic", function(t)
  catch(t, "c")
  local brick, angles = h.place(7, 10, "E"), {}
  for _ = 1, 10 do
    angles[#angles + 1] = h.strike(t, brick).dx
  end
  t.ok(math.max(table.unpack(angles)) - math.min(table.unpack(angles)) > 1)
end)

h.case("W makes 40% of hits do nothing", function(t)
  catch(t, "W")
  local failures = 0
  for _ = 1, 500 do
    local brick = state.bricks[10][7] or h.place(7, 10, "d")
    h.strike(t, brick)
    failures = failures + (h.stands(brick) and 1 or 0)
  end
  t.near(failures, 200, 35)
end)

h.case("? turns out as any of the other 28", function(t)
  t.ok(catch(t, "?") ~= "random")
  local seen, count = {}, 0
  for _ = 1, 500 do
    local kind = emit("collect", { kind = "random" }).kind
    if not seen[kind] then count = count + 1 end
    seen[kind] = true
  end
  t.equal(count, 28)
end)

h.case("a missed bonus does nothing", function(t)
  h.lay {}
  emit("drop", { kind = "points_500", x = 100, y = 280 })
  t.wait(1)
  t.equal({ state.score, state.drops }, { 0, {} })
end)

h.case("an active bonus shows its time left", function(t)
  catch(t, "s")
  local function bar_length()
    t.draw()
    local length = 0
    for x = 520, 639 do
      length = length + (t.pixel(x, h.TOP + 33) == rules.palette.green and 1 or 0)
    end
    return length
  end
  local full = bar_length()
  t.wait(10)
  t.equal({ full, bar_length() }, { 96, 48 })
end)
