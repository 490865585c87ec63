local effects = require("lib.effects")

gfx.font("chrome", {
  file = "font.png",
  size = { 12, 11 },
  characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:!",
  proportional = true,
})

-- Where rocks.png has each size. It is drawn in four greys, which each mineral swaps for its own colours.
local REGIONS = { { 0, 0, 64, 64 }, { 64, 0, 32, 32 }, { 96, 0, 16, 16 } }
local MINERALS = {
  { ["#303040"] = "#4a2430", ["#505068"] = "#86402f", ["#787890"] = "#c4713d", ["#a8a8c0"] = "#f2b46b" },
  { ["#303040"] = "#1c3260", ["#505068"] = "#2b639c", ["#787890"] = "#52a6d1", ["#a8a8c0"] = "#b5f0f5" },
  { ["#303040"] = "#33215c", ["#505068"] = "#5f3a96", ["#787890"] = "#9a62c9", ["#a8a8c0"] = "#e3aef0" },
}

local function draw_space()
  gfx.clear("#0b0e1c")
  for glow = 1, 6 do
    gfx.circle(560, 400, 150 + glow * glow * 5, "#3050c00c")
  end
  gfx.circle(560, 400, 150, "#2b4a9c")
  gfx.circle(568, 408, 154, "#131c45")
  for star = 1, 120 do
    local twinkle = 0.5 + 0.4 * math.sin(star + run.tick / 30)
    local x, y, side = star * star * 37 % 641, star * star * star % 359, star % 12 == 0 and 2 or 1
    if (x - 560) ^ 2 + (y - 400) ^ 2 > 150 ^ 2 then gfx.rect(x, y, side, side, gfx.fade("#dfe6ff", twinkle)) end
  end
end

---After `translate` and `rotate`, the ship's middle is at 0, 0 and its nose points along x.
local function draw_ship(ship)
  gfx.push()
  gfx.translate(ship.x, ship.y)
  gfx.rotate(ship.angle)
  if input.held("thrust") then
    local length = 24 + run.tick % 3 * 4
    gfx.polygon({ -11, -5, -length, 0, -11, 5 }, "#ff8426")
    gfx.polygon({ -11, -3, 7 - length, 0, -11, 3 }, "#fff6b0")
  end
  gfx.image("ship.png", 0, 0, { origin = "center" })
  if ship.shield then gfx.ring(0, 0, 20, gfx.fade("#3fdcf0", timer.left(ship.shield) or 0), 2) end
  gfx.pop()
end

local function draw_title()
  gfx.text("Rocks", 320, 110, nil, { font = "chrome", size = 7, align = "center" })
  local prompt = ("Press %s"):format(input.label("fire"))
  gfx.text(prompt, 320, 210, "#ffd070", { font = "chrome", size = 2, align = "center" })
  local keys = ("%s and %s turn. %s thrusts."):format(input.label("left"), input.label("right"), input.label("thrust"))
  gfx.text(keys, 320, 240, "#a3acd6", { align = "center" })
end

local function draw_figures()
  gfx.text(state.score, 320, 8, nil, { font = "chrome", size = 2, align = "center" })
  gfx.text("Wave " .. state.wave, 628, 12, nil, { font = "chrome", align = "right" })
  for life = 1, state.lives - 1 do
    gfx.image("ship.png", life * 28 - 6, 22, { angle = -math.pi / 2, origin = "center", opacity = 0.7 })
  end
end

on("broke", function(rock)
  local colour = MINERALS[rock.mineral]["#a8a8c0"]
  effects.ripple(rock.x, rock.y, 2 * rock.radius, colour)
  effects.shards(rock.x - rock.radius, rock.y - rock.radius, 2 * rock.radius, rock.radius, colour)
end)

on("draw", function()
  draw_space()
  gfx.translate(effects.offset())
  for _, rock in ipairs(state.rocks) do
    local angle, swap = rock.spin * run.tick, MINERALS[rock.mineral]
    gfx.image(
      "rocks.png",
      rock.x,
      rock.y,
      { region = REGIONS[rock.size], origin = "center", angle = angle, swap = swap }
    )
  end
  for _, shot in ipairs(state.shots) do
    gfx.line(shot.x - shot.dx, shot.y - shot.dy, shot.x, shot.y, "#ffe14d", 2)
  end
  if state.ship then draw_ship(state.ship) end
  effects.draw()
  if state.is_on_title then return draw_title() end
  draw_figures()
end)
