mode {
  title = "Puzzle book",
  group = "Puzzles",
  order = 25,
  about = "Choose a puzzle, from a first flip to six-piece perfect clears. Or paste a fumen.",
  ranked_by = false,
  options = { start_level = 1, previews = 6 },
}

require("looks.blueprint")("#17694f")
on("start", require("training.book").show_list)
