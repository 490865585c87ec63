mod { title = "Stiff pieces", about = "Each piece turns only once. Choose well." }

rules.stiff = { turns = 1 }

on("turn", function(e)
  local piece = state.wells[e.player].piece --[[@as Piece]]
  piece.turns_made = (piece.turns_made or 0) + 1
  if piece.turns_made > rules.stiff.turns then e.cancel = true end
end)

local expect = require("lib.expect")
expect.rules { stiff = { turns = expect.whole(0, 100) } }
