mode {
  title = "Level editor",
  group = "Your own levels",
  order = 26,
  about = "Paint bricks, bonuses, enemies and bosses, try them, and send them to a friend.",
  options = { levels = "campaign", start_level = 1 },
  ranked_by = false,
}

on("start", require("menus.sets").edit_mine)
