mode {
  title = "Perfect clear",
  group = "Training",
  order = 43,
  about = "Leave not one cell behind. How many can you do in a row?",
  ranked_by = false,
  options = { start_level = 1, previews = 6 },
}

require("looks.blueprint")("#8a5a14")
require("training.drill")("all_clears")
