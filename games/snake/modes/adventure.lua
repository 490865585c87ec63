mode {
  title = "Adventure",
  group = "Mazes",
  order = 15,
  about = "Choose from 36 mazes with keys, crates and creatures, and win three stars in each.",
  ranked_by = false,
}

local adventure = require("adventure")

on("start", adventure.show_picker, math.huge)
