-- What grows and lies round the field. Each is drawn round 0, 0, and is given a number of its own,
-- which picks its colour, and the time in seconds, which stands still for reduced motion.

local paint = require("draw.paint")

local SHADOW = "#00000028"
local PETALS = { "#ffffff", "#ffe14d", "#ff9ac8" }
local SUGAR = { "#ffffff", "#ffe36e", "#6fe0e8", "#b583f5", "#9cee86" }

---@type table<string, fun(number: integer, time: number)>
local props = {}

function props.tree(number)
  gfx.rect(-11, 15, 24, 4, SHADOW)
  gfx.rect(-3, 5, 6, 12, "#7a4b2a")
  gfx.circle(-8, 1, 10, "#23743c")
  gfx.circle(8, 1, 10, "#23743c")
  gfx.circle(0, -6, 13, "#23743c")
  gfx.circle(-2, -7, 10, "#349447")
  gfx.circle(-5, -10, 4, "#5fbf57")
  if number % 2 == 0 then return end
  gfx.circle(8, 2, 2, "#f5404f")
  gfx.circle(-9, 3, 2, "#f5404f")
  gfx.circle(3, -9, 2, "#f5404f")
end

function props.flower(number, time)
  local lean, colour = math.sin(time * 1.5 + number) // 1, PETALS[number % #PETALS + 1]
  gfx.rect(0, 2, 1, 7, "#23743c")
  gfx.rect(lean - 4, -1, 9, 3, colour)
  gfx.rect(lean - 1, -4, 3, 9, colour)
  gfx.rect(lean - 1, -1, 3, 3, "#f59a23")
end

function props.grass() gfx.polygon({ -4, 4, -6, -2, -2, 1, 0, -5, 2, 1, 6, -3, 4, 4 }, "#3b9a43") end

function props.cactus(number)
  local side = number % 2 * 2 - 1
  gfx.rect(-8, 13, 20, 4, SHADOW)
  paint.rounded(-4, -15, 9, 31, "#3d9652")
  paint.rounded(-2 + 9 * side, -9, 6, 13, "#3d9652")
  paint.rounded(-3 - 9 * side, -3, 6, 11, "#3d9652")
  gfx.rect(math.min(0, 9 * side), 0, 10, 4, "#3d9652")
  gfx.rect(math.min(0, -9 * side), 4, 10, 4, "#3d9652")
  gfx.rect(-2, -12, 2, 26, "#6cc070")
  gfx.circle(0.5, -16, 2.5, "#ff6e9c")
end

function props.dune()
  gfx.polygon({ -18, 3, -6, -3, 2, -4, 18, 3, 2, -1 }, "#ffffff60")
  gfx.polygon({ -18, 3, 2, -1, 18, 3 }, "#00000014")
end

function props.stone()
  gfx.polygon({ -9, 5, -7, -2, -1, -6, 6, -3, 9, 5 }, "#7c5d58")
  gfx.polygon({ -7, -2, -1, -6, 6, -3, -1, 0 }, "#a4847a")
end

function props.pine()
  gfx.rect(-10, 16, 22, 3, SHADOW)
  gfx.rect(-2, 11, 4, 7, "#6d4630")
  for y = 12, -4, -8 do
    local reach = 10 + y / 3
    gfx.polygon({ -reach, y, 0, y - 17, reach, y }, "#27755f")
  end
  gfx.polygon({ -6, -10, 0, -22, 6, -10, 2, -12, -1, -9 }, "#ffffff")
  gfx.rect(-9, 2, 6, 2, "#ffffff")
  gfx.rect(4, 10, 8, 2, "#ffffff")
end

function props.snowman()
  gfx.rect(-8, 13, 19, 3, SHADOW)
  gfx.circle(0, 6, 9, "#ffffff")
  gfx.circle(0, -6, 6.5, "#ffffff")
  gfx.rect(-6, -2, 12, 3, "#f5404f")
  gfx.rect(-4, -17, 8, 6, "#2b3350")
  gfx.rect(-7, -12, 14, 2, "#2b3350")
  gfx.rect(-3, -8, 1, 2, "#2b3350")
  gfx.rect(2, -8, 1, 2, "#2b3350")
  gfx.rect(0, -5, 5, 1, "#ff8426")
end

function props.flake(number, time)
  local fall = (time / 5 + paint.scatter(number)) % 1
  local x, y, colour = 4 * math.sin(time + number), 60 * fall - 30, gfx.fade("#ffffff", 8 * fall * (1 - fall))
  gfx.rect(x - 2, y, 5, 1, colour)
  gfx.rect(x, y - 2, 1, 5, colour)
end

function props.lollipop(number)
  local colour = SUGAR[number % (#SUGAR - 1) + 2]
  gfx.rect(-5, 17, 13, 3, SHADOW)
  gfx.rect(-1, 0, 3, 19, "#fff7ea")
  gfx.circle(0.5, -6, 12, paint.darker(colour, 0.3))
  gfx.circle(0.5, -6, 11, colour)
  gfx.ring(0.5, -6, 8, "#ffffff", 2)
  gfx.circle(0.5, -6, 3, "#ffffff")
end

function props.sweet(number)
  local colour = SUGAR[number % (#SUGAR - 1) + 2]
  gfx.polygon({ -13, -5, 13, 5, 13, -5, -13, 5 }, paint.lighter(colour, 0.5))
  gfx.circle(0, 0, 6, colour)
  gfx.rect(-3, -3, 3, 2, "#ffffffc0")
end

function props.sprinkle(number) gfx.line(-3, number % 3 * 3 - 3, 3, 0, SUGAR[number % #SUGAR + 1], 3) end

function props.lily(number)
  gfx.circle(1, 2, 13, SHADOW)
  gfx.circle(0, 0, 13, "#3c9e55")
  gfx.circle(0, 0, 11, "#62c464")
  gfx.polygon({ 0, 0, 11, -7, 12, -4 }, "#2f854c")
  if number % 4 == 0 then return end
  gfx.polygon({ -7, 3, -9, -4, -4, -2, -1, -9, 2, -2, 7, -4, 5, 3 }, "#ffb3d6")
  gfx.circle(-1, 0, 2.5, "#ffe14d")
end

function props.ripple(number, time)
  local age = (time / 4 + paint.scatter(number)) % 1
  gfx.ring(0, 0, 3 + 15 * age, gfx.fade("#ffffff", 0.5 * (1 - age)))
end

function props.reeds()
  for x = -5, 5, 5 do
    local top = x % 10 == 0 and -16 or -9
    gfx.rect(x, top, 1, 12 - top, "#1d6645")
    gfx.rect(x - 1, top + 2, 3, 8, "#7a4b2a")
  end
end

function props.fish(number, time)
  local x, wag = 8 * math.sin(time / 2 + number), 1.5 * math.sin(time * 4)
  gfx.polygon({ x + 9, 0, x + 4, -4, x - 5, 0, x - 10, wag - 4, x - 10, wag + 4, x - 5, 0, x + 4, 4 }, "#ff9a4d")
  gfx.rect(x + 1, -2, 3, 3, "#fff3e0")
end

function props.lava(number, time)
  gfx.circle(-5, 0, 12, "#6e221c")
  gfx.circle(7, 3, 9, "#6e221c")
  gfx.circle(-5, 0, 9, "#f2561d")
  gfx.circle(7, 3, 6, "#f2561d")
  gfx.circle(-4, 0, 4 + 1.5 * math.sin(time * 2 + number), "#ffc23d")
end

function props.ember(number, time)
  local rise = (time / 3 + paint.scatter(number)) % 1
  gfx.rect(3 * math.sin(time * 2 + number), 20 - 50 * rise, 2, 2, gfx.fade("#ffa23d", 1.5 * (1 - rise)))
end

function props.star(number, time)
  local colour = gfx.fade(rules.palette.faint, 0.55 + 0.35 * math.sin(time * 1.3 + number))
  local reach = number % 4 == 0 and 3 or 1
  gfx.rect(-reach, 0, 2 * reach + 1, 1, colour)
  gfx.rect(0, -reach, 1, 2 * reach + 1, colour)
end

return props
