local function rock_at(x, y, size)
  return { x = x, y = y, dx = 0, dy = 0, spin = 0, size = size, mineral = 1, radius = rules.sizes[size].radius }
end

test("the ship turns, and thrusts the way that it points", function(t)
  t.press("fire")
  t.hold("right")
  t.ticks(21)
  t.release("right")
  t.hold("thrust")
  t.ticks(30)
  t.near(state.ship.angle, -math.pi / 2 + 21 * rules.turning)
  t.ok(state.ship.x > 350 and math.abs(state.ship.y - 180) < 1)
end)

test(
  "a shot breaks a rock in two, however fast it flies",
  { setup = function() rules.shot_speed = 150 end },
  function(t)
    state.rocks = { rock_at(320, 100, 2) }
    t.press("fire")
    t.equal({ state.score, #state.rocks, state.rocks[1].size }, { 50, 2, 3 })
  end
)

test("a rock takes a life once the shield is down", { setup = function() rules.lives = 1 end }, function(t)
  t.press("fire")
  state.rocks, state.shots = { rock_at(320, 180, 1) }, {}
  t.wait(rules.shield_seconds - 0.1)
  t.equal(t.outcome(), nil)
  t.wait(0.2)
  t.equal(t.outcome().stats, { Wave = "1" })
end)

test("the bot clears a wave", { demo = true }, function(t)
  t.wait_until(function() return state.wave == 2 end)
  t.equal(state.score, 4 * (20 + 2 * 50 + 4 * 100))
end)
