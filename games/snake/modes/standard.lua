-- The rules as they are written in rules.lua.
mode {
  title = "Standard",
  group = "Alone",
  order = 10,
  about = "Eat, grow, and keep out of your own way.",
  medals = { bronze = 300, silver = 780, gold = 1400 },
}

require("field_options") -- the choices of size and apples
