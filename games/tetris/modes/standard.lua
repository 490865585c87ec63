-- The rules as they are written in rules.lua.
mode {
  title = "Marathon",
  group = "Compete",
  order = 10,
  about = "Fill whole rows to clear them. Every ten lines, the pieces fall faster.",
  medals = { bronze = 45000, silver = 115000, gold = 190000 },
}
