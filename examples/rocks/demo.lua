-- Turns towards the nearest rock, and goes after it if it is out of range.
on("demo", function(e)
  local ship = state.ship
  if not ship then return e.tap("fire") end
  local nearest, least = state.rocks[1], math.huge
  for _, rock in ipairs(state.rocks) do
    local distance = math.sqrt((rock.x - ship.x) ^ 2 + (rock.y - ship.y) ^ 2)
    if distance < least then
      nearest, least = rock, distance
    end
  end
  local ticks = least / rules.shot_speed
  local x, y = nearest.x + (nearest.dx - ship.dx) * ticks, nearest.y + (nearest.dy - ship.dy) * ticks
  local off = (math.atan(y - ship.y, x - ship.x) - ship.angle + math.pi) % (2 * math.pi) - math.pi
  e.hold("left", off < -0.05)
  e.hold("right", off > 0.05)
  e.hold("fire", math.abs(off) < 0.3)
  e.hold("thrust", math.abs(off) < 0.3 and least > 200)
end)
