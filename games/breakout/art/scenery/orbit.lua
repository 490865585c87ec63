-- High above a blue world, with a ringed one far off.

local paint = require("art.paint")

local space = paint.sky { "#07041a", "#170a38", "#351457", "#5a1f6e" }
local far_stars = paint.specks(54, "#ffffff70", -0.015, 0)
local near_stars = paint.specks(15, "#ffd9f5d0", -0.06, 0)

---Half of a planet's ring: the near half for a `side` of 1, and the far half for -1.
---@return number[]
local function half_ring(x, y, side)
  local corners = {}
  for step = 0, 25 do
    local is_outer = step <= 12
    local angle, radius = (is_outer and step or 25 - step) * math.pi / 12, is_outer and 72 or 52
    local across, down = radius * math.cos(angle), side * radius * math.sin(angle) / 4
    table.insert(corners, x + across)
    table.insert(corners, y + down - across / 4)
  end
  return corners
end

local X, Y = 548, 226
local FAR_RING, NEAR_RING = half_ring(X, Y, -1), half_ring(X, Y, 1)

---@param lift number
local function horizon(colour, lift)
  return paint.land(colour, 20, function(x) return 306 - lift + (x - 250) * (x - 250) / 2600 end)
end

local haze, air, ocean = horizon("#5a8cff40", 7), horizon("#7fc4ff", 0), horizon("#16307a", -2)

local function draw()
  space()
  far_stars()
  near_stars()
  gfx.polygon(FAR_RING, "#7d5494")
  gfx.circle(X, Y, 36, "#6e3468")
  gfx.circle(X - 4, Y - 4, 30, "#b05c78")
  gfx.circle(X - 10, Y - 11, 17, "#c9788a")
  gfx.polygon(NEAR_RING, "#b88ab8")
  gfx.circle(70, 236, 13, "#54487e")
  gfx.circle(68, 234, 10, "#8479ad")
  gfx.circle(65, 236, 3, "#6a5e96")
  haze()
  air()
  ocean()
  for streak = 1, 9 do
    gfx.rect(90 + paint.chance(streak, 6) * 280, 318 + streak * 4, 24 + streak % 3 * 18, 2, "#2c52a8")
  end
end

return { draw = draw, trim = "#a57bff" }
