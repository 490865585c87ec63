mode {
  title = "T-spins",
  group = "Training",
  order = 42,
  about = "See the slot, build its roof, and spin. How many can you do in a row?",
  ranked_by = false,
  options = { start_level = 1, previews = 6 },
}

require("looks.blueprint")("#54309c")
require("training.drill")("spins")
