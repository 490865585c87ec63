-- The rules as they are written in rules.lua.
mode {
  title = "Campaign",
  group = "Alone",
  order = 10,
  about = "Break every brick, level after level, and catch what falls.",
  medals = { bronze = 13000, silver = 47000, gold = 180000 },
}
