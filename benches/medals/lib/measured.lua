-- Prints what a run is ranked by, for scripts/medals.

on("finish", function(e)
  local winner = e.players and e.players[e.winner]
  print("result", e.time and ("%.1fs"):format(e.time) or winner and winner.points or state.score)
end, 200)
