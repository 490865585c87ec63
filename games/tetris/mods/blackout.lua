mod { title = "Blackout", about = "The stack fades into the dark. Only a clear lights it again." }

rules.blackout = { seconds = 6 } -- from fully lit to dark

on("locked", function(e)
  if e.lines > 0 then state.wells[e.player].lit_at = state.wells[e.player]:seconds() end
end)

local stack = rules.draw.stack
function rules.draw.stack(well)
  stack(well)
  if well.result then return end
  local view, darkness = well.view, (well:seconds() - (well.lit_at or 0)) / rules.blackout.seconds
  gfx.rect(view.x, view.y, view.width, view.height, gfx.fade("#000000", darkness))
end

local expect = require("lib.expect")
expect.rules { blackout = { seconds = expect.number(0.1, 3600) } }
