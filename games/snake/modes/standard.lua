-- The rules as they are written in rules.lua.
mode {
  title = "Standard",
  group = "Alone",
  order = 10,
  about = "Eat, grow, and keep out of your own way.",
}

require("field_options") -- the choices of size and apples
