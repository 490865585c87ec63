-- Each player's colour behind their well, and the figures that decide a fight.

local impact = require("draw.impact")
local paint = require("draw.paint")
local seat = require("draw.seat")

local SLANT, STRIPE = 14, 48

rules.figures_to_draw = { large = { "Sent", "Sent/min" }, small = { "Pieces/s", "Time" } }
rules.draw.tint = seat.colour

function rules.draw.background()
  local ground, room, height = rules.palette.ground, gfx.width / #state.wells, gfx.height
  for index, well in ipairs(state.wells) do
    local left = room * (index - 1)
    local lean = index > 1 and SLANT or 0
    local colour = gfx.mix(ground, seat.colour(well), well.result == "lost" and 0.08 or 0.28 + 0.4 * impact.shine(well))
    local right = left + room + SLANT
    gfx.polygon({ left + lean, 0, right, 0, right, height, left - lean, height }, colour)
    if index > 1 then gfx.line(left + lean, 0, left - lean, height, "#ffffff60", 2) end
  end
  for x = paint.seconds() * 10 % STRIPE - STRIPE, gfx.width + 180, STRIPE do
    gfx.polygon({ x, 0, x + 14, 0, x - 166, height, x - 180, height }, "#00000024")
  end
end

on(
  "status",
  function(e)
    table.insert(e.rows, { label = "Sent/min", figure = ("%.0f"):format(state.wells[e.player]:attack_a_minute()) })
  end
)
