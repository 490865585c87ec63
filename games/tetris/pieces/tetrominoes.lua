-- The seven pieces of four cells. Each is drawn in the box that it turns in.

---@type PieceInfo[]
return {
  { name = "I", colour = "cyan", rows = { "....", "####", "....", "...." } },
  { name = "O", colour = "yellow", rows = { "##", "##" } },
  { name = "T", colour = "purple", rows = { ".#.", "###", "..." }, spins = true },
  { name = "S", colour = "green", rows = { ".##", "##.", "..." } },
  { name = "Z", colour = "red", rows = { "##.", ".##", "..." } },
  { name = "J", colour = "blue", rows = { "#..", "###", "..." } },
  { name = "L", colour = "orange", rows = { "..#", "###", "..." } },
}
