mode {
  title = "Puzzle editor",
  group = "Puzzles",
  order = 27,
  about = "Paint a puzzle, try it, and save it or send it to a friend.",
  ranked_by = false,
  options = { start_level = 1, previews = 6 },
}

require("looks.blueprint")("#17694f")
on("start", require("training.book").edit)
