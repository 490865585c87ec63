-- A ship that turns. draw.lua has turned pictures, swapped colours and a font from a picture.

local collide = require("lib.collide")
local effects = require("lib.effects")
local sounds = require("lib.sounds")
require("draw")

game { title = "Rocks", about = "Turn, thrust, and shoot the rocks to dust." }

action("left", { "Left", "A", "pad:dpleft", "pad:leftx-" })
action("right", { "Right", "D", "pad:dpright", "pad:leftx+" })
action("thrust", { "Up", "W", "pad:b", "pad:righttrigger" })
action("fire", { "Space", "pad:a" })

-- Things wrap round this far outside the screen, so that they never jump in sight.
local MARGIN = 30

local function fly(thing)
  thing.x = (thing.x + thing.dx + MARGIN) % (gfx.width + 2 * MARGIN) - MARGIN
  thing.y = (thing.y + thing.dy + MARGIN) % (gfx.height + 2 * MARGIN) - MARGIN
end

local function add_rock(size, x, y, mineral)
  local heading, speed = math.random() * 2 * math.pi, rules.sizes[size].speed
  local rock = { size = size, mineral = mineral, x = x, y = y, radius = rules.sizes[size].radius }
  rock.dx, rock.dy, rock.spin = speed * math.cos(heading), speed * math.sin(heading), (math.random() - 0.5) * 0.04
  table.insert(state.rocks, rock)
end

local function launch_ship()
  state.ship = { x = gfx.width / 2, y = gfx.height / 2, dx = 0, dy = 0, angle = -math.pi / 2, radius = 8 }
  state.ship.shield = timer.after(rules.shield_seconds, "shield_ends")
end

local function next_wave()
  state.wave = state.wave + 1
  for index = 1, rules.first_rocks + state.wave - 1 do
    add_rock(1, math.random(gfx.width), math.random(-MARGIN, MARGIN), index % 3 + 1)
  end
end

local function steer(ship)
  ship.angle = ship.angle + input.axis("left", "right") * rules.turning
  local across, down = math.cos(ship.angle), math.sin(ship.angle)
  local thrust = input.held("thrust") and rules.thrust or 0
  ship.dx, ship.dy = (ship.dx + across * thrust) * rules.drag, (ship.dy + down * thrust) * rules.drag
  fly(ship)
  if input.repeated("fire", rules.reload_seconds, rules.reload_seconds) then
    local shot = { x = ship.x + 12 * across, y = ship.y + 12 * down, radius = 1, seconds = rules.shot_seconds }
    shot.dx, shot.dy = ship.dx + across * rules.shot_speed, ship.dy + down * rules.shot_speed
    table.insert(state.shots, shot)
    sound.play(sounds.shot)
  end
end

local function break_rock(index)
  local rock = table.remove(state.rocks, index)
  state.score = state.score + rules.sizes[rock.size].points
  for _ = 1, rules.sizes[rock.size + 1] and 2 or 0 do
    add_rock(rock.size + 1, rock.x, rock.y, rock.mineral)
  end
  emit("broke", rock)
  sound.play(sounds.blast, { pitch = 4 * rock.size, volume = 0.6 })
end

---Says whether the shot is spent. It is swept along its whole step, so it can't jump over a small rock.
local function move_shot(shot)
  for index, rock in ipairs(state.rocks) do
    if collide.sweep(shot, shot.dx, shot.dy, rock) then
      break_rock(index)
      return true
    end
  end
  fly(shot)
  shot.seconds = shot.seconds - 1 / run.ticks_per_second
  return shot.seconds <= 0
end

local function crash(ship)
  effects.ripple(ship.x, ship.y, 60, "#ffffff")
  effects.shake(6)
  sound.play(sounds.blast)
  state.lives, state.ship = state.lives - 1, nil
  if state.lives > 0 then return launch_ship() end
  run.finish { stats = { Wave = state.wave }, delay = 1.5 }
end

on("start", function()
  state.score, state.lives, state.wave, state.rocks, state.shots = 0, rules.lives, 0, {}, {}
  state.is_on_title = true
  next_wave()
end)

on("press", function(e)
  if e.action == "fire" and state.is_on_title then
    state.is_on_title = false
    launch_ship()
  end
end)

on("shield_ends", function() state.ship.shield = nil end)

on("tick", function()
  if state.is_on_title then run.idle() end
  if state.ship then steer(state.ship) end
  for index = #state.shots, 1, -1 do
    if move_shot(state.shots[index]) then table.remove(state.shots, index) end
  end
  for _, rock in ipairs(state.rocks) do
    fly(rock)
    local ship = state.ship
    if ship and not ship.shield and collide.overlap(ship, rock) then crash(ship) end
  end
  if #state.rocks == 0 then next_wave() end
end)
