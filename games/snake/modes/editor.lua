mode {
  title = "Maze editor",
  group = "Mazes",
  order = 17,
  about = "Draw mazes of your own, try them, and send them to a friend.",
  ranked_by = false,
}

local adventure = require("adventure")

on("start", adventure.show_editor, math.huge)
