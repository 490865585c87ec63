mode {
  title = "Level sets",
  group = "Your own levels",
  order = 25,
  about = "Pick any level of any set, for a best score and three stars.",
  options = { levels = "campaign", start_level = 1 },
  ranked_by = false,
}

on("start", require("menus.sets").show)
