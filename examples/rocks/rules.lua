rules.lives = 3
rules.turning = 0.075 -- radians a tick
rules.thrust = 0.09 -- pixels a tick, gained in each tick
rules.drag = 0.99 -- the share of its speed that the ship keeps in each tick
rules.shield_seconds = 2.5 -- a new ship can't be hit for this long

rules.shot_speed = 6 -- pixels a tick
rules.shot_seconds = 0.8 -- how long a shot flies
rules.reload_seconds = 0.2

rules.first_rocks = 4 -- each wave has one more

-- From large to small. A rock that is shot breaks into two of the next size.
rules.sizes = {
  { radius = 28, speed = 0.5, points = 20 },
  { radius = 14, speed = 0.9, points = 50 },
  { radius = 7, speed = 1.4, points = 100 },
}
