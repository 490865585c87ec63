-- The colours of the menu and the standard modes. A game puts them in `rules.palette`, where a mod
-- can change them.

---@class Palette
local palette = {
  ground = "#0b0e1c",
  panel = "#161b33",
  raised = "#283056",
  text = "#e9edff",
  faint = "#a3acd6",
  accent = "#ffb238",

  -- From the brightest to the darkest, so that they differ without colour too.
  yellow = "#ffe14d",
  cyan = "#3fdcf0",
  green = "#45c955",
  orange = "#ff8426",
  red = "#f5404f",
  purple = "#a04ae8",
  blue = "#2f56e8",
}

return palette
