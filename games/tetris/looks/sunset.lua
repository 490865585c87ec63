-- A sun that sinks behind a neon plain as the run is used up.

local paint = require("draw.paint")

local HORIZON, SUN_X, SUN_RADIUS = 214, 556, 58
local STARS, PEAKS = paint.scatter(40, 6), paint.scatter(9, 7)

---@class SunsetColours
---@field night Colour
---@field dusk Colour
---@field sun Colour
---@field grid Colour

---@param colours SunsetColours
local function draw_plain(colours)
  paint.sky(HORIZON, gfx.height, colours.night, gfx.mix(colours.night, colours.grid, 0.25))
  local ink = gfx.fade(colours.grid, 0.7)
  for column = -10, 10 do
    gfx.line(320 + column * 32, HORIZON, 320 + column * 110, gfx.height, ink)
  end
  for row = 0, 7 do
    gfx.rect(0, HORIZON + (gfx.height - HORIZON) * ((row + paint.seconds() % 1) / 8) ^ 2, gfx.width, 1, ink)
  end
  gfx.rect(0, HORIZON, gfx.width, 2, colours.grid)
end

---@param colours SunsetColours
---@param share_used fun(well: Well): number from 0 to 1
return function(colours, share_used)
  rules.palette.ground, rules.palette.accent = colours.night, colours.sun
  function rules.draw.tint() return colours.grid end

  function rules.draw.background()
    paint.sky(0, HORIZON, colours.night, colours.dusk)
    for _, star in ipairs(STARS) do
      gfx.rect(star.x * gfx.width, star.y * 110, 1, 1, "#ffffffa0")
    end
    local y = 96 + math.min(1, share_used(state.wells[1])) * (HORIZON - 76) // 1
    gfx.circle(SUN_X, y, SUN_RADIUS + 10, gfx.fade(colours.sun, 0.15))
    for stripe = 0, 7 do
      gfx.push()
      gfx.clip(0, y - SUN_RADIUS + stripe * 15, gfx.width, 15 - math.max(0, stripe - 2))
      gfx.circle(SUN_X, y, SUN_RADIUS, gfx.mix(colours.sun, colours.grid, stripe / 9))
      gfx.pop()
    end
    for index, peak in ipairs(PEAKS) do
      local x, height = index * 52 - 70 + peak.x * 30, 24 + peak.size * 56
      gfx.polygon(
        { x - 70, HORIZON, x, HORIZON - height, x + 70, HORIZON },
        gfx.mix(colours.night, colours.dusk, 0.1 + 0.2 * peak.y)
      )
    end
    draw_plain(colours)
  end
end
