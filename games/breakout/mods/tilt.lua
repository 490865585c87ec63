mod { title = "Tilt", about = "A key bumps the table, and every ball swerves the other way." }

local effects = require("lib.effects")

action("tilt", {
  "Down",
  "S",
  "mouse:right",
  "pad:b",
  player1 = { "S", "mouse:right" },
  player2 = "Down",
  title = "Tilt",
})
table.insert(rules.help, { "Tilt", "tilt" })

-- A bonus with no letter never falls. This one is the wait between tilts, shown with its time left.
rules.bonuses.tilted = { icon = "", seconds = 3 }

on("press", function(e)
  if e.action ~= "tilt" or state.active.tilted or state.phase ~= "playing" then return end
  for _, ball in ipairs(state.balls) do
    if not ball.grip then ball.dx = -ball.dx end
  end
  emit("collect", { kind = "tilted", player = e.player })
  effects.shake(4)
end)
