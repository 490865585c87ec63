-- The eighteen pieces of five cells. A lower-case name is the mirror image of the upper-case one.

---@type PieceInfo[]
return {
  { name = "I5", colour = "cyan", rows = { "#####" } },
  { name = "T5", colour = "purple", rows = { ".#.", ".#.", "###" } },
  { name = "U5", colour = "yellow", rows = { "#.#", "###" } },
  { name = "V5", colour = "blue", rows = { "#..", "#..", "###" } },
  { name = "W5", colour = "green", rows = { "#..", "##.", ".##" } },
  { name = "X5", colour = "text", rows = { ".#.", "###", ".#." } },
  { name = "F5", colour = "orange", rows = { "#..", "###", ".#." } },
  { name = "f5", colour = "purple", rows = { "..#", "###", ".#." } },
  { name = "L5", colour = "orange", rows = { "...#", "####" } },
  { name = "l5", colour = "blue", rows = { "#...", "####" } },
  { name = "N5", colour = "red", rows = { "##..", ".###" } },
  { name = "n5", colour = "green", rows = { "..##", "###." } },
  { name = "P5", colour = "yellow", rows = { "##.", "###" } },
  { name = "p5", colour = "cyan", rows = { ".##", "###" } },
  { name = "Y5", colour = "purple", rows = { "..#.", "####" } },
  { name = "y5", colour = "yellow", rows = { ".#..", "####" } },
  { name = "Z5", colour = "red", rows = { "##.", ".#.", ".##" } },
  { name = "z5", colour = "green", rows = { ".##", ".#.", "##." } },
}
