-- Each player's colour behind their well, and the figures that decide a fight.

local impact = require("draw.impact")
local paint = require("draw.paint")
local seat = require("draw.seat")

local BANDS, TOOTH = 18, 4
local SPARKS = paint.scatter(40, 16)

rules.figures_to_draw = { large = { "Sent", "Sent/min" }, small = { "Pieces/s", "Time" } }
rules.draw.tint = seat.colour

function rules.draw.background()
  local ground, room, seconds = rules.palette.ground, gfx.width / #state.wells, paint.seconds()
  local band_height = gfx.height / BANDS
  for index, well in ipairs(state.wells) do
    local colour, strength = seat.colour(well), well.result == "lost" and 0.15 or 0.55 + 0.4 * impact.shine(well)
    for band = 0, BANDS - 1 do
      -- Neighbours meet in a jagged edge, like teeth.
      local left = room * (index - 1) + (index > 1 and band % 2 * 2 * TOOTH - TOOTH or 0)
      local shade = gfx.mix(ground, colour, strength * (0.25 + 0.75 * band / BANDS))
      gfx.rect(left, band * band_height, room + 2 * TOOTH, band_height, shade)
    end
  end
  for _, spark in ipairs(SPARKS) do
    local size, risen = 3 + spark.size * 8 // 1, (spark.y + seconds * (0.03 + 0.05 * spark.size)) % 1
    gfx.rect(spark.x * gfx.width, (gfx.height + size) * (1 - risen) - size, size, size, "#ffffff28")
  end
end

on("status", function(e)
  local well = state.wells[e.player]
  table.insert(e.rows, { label = "Sent/min", figure = ("%.0f"):format(well:attack_a_minute()) })
end)
