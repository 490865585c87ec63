-- The places where Snake is played. Add one here, and the menu and the maze editor offer it.

---@class Theme
---@field name string
---@field outside Colour the ground round the field
---@field props string[] what stands on that ground, from draw/props.lua
---@field floor [Colour, Colour] the two colours of the chequer
---@field fence Colour
---@field wall Colour
---@field texture ("leaves"|"bricks"|"shine"|"cracks")? on the walls; with none they are plain blocks
---@field water Colour
---@field card Colour behind the figures, which are light, so keep it dark
---@field snake Colour the first player's, where they have not chosen

---@type Theme[]
local list = {
  {
    name = "meadow",
    outside = "#55b24c",
    props = { "tree", "flower", "grass", "flower", "tree", "grass", "flower" },
    floor = { "#b5e878", "#a8df69" },
    fence = "#c98f52",
    wall = "#36a04c",
    texture = "leaves",
    water = "#3aa5ee",
    card = "#173f2b",
    snake = "purple",
  },
  {
    name = "desert",
    outside = "#eaa855",
    props = { "cactus", "dune", "stone", "dune", "cactus", "dune" },
    floor = { "#fde6ad", "#f8dc99" },
    fence = "#b8623a",
    wall = "#db8248",
    texture = "bricks",
    water = "#24b4cf",
    card = "#522718",
    snake = "green",
  },
  {
    name = "snow",
    outside = "#b5d8f5",
    props = { "pine", "flake", "pine", "flake", "snowman", "flake", "pine", "flake", "dune" },
    floor = { "#f6fbff", "#e6f1fc" },
    fence = "#5f93d1",
    wall = "#8cc6f2",
    texture = "shine",
    water = "#2a64c4",
    card = "#1a3158",
    snake = "orange",
  },
  {
    name = "candy",
    outside = "#f892bd",
    props = { "lollipop", "sprinkle", "sweet", "sprinkle", "sprinkle" },
    floor = { "#fff0f2", "#ffe0ea" },
    fence = "#e34b8b",
    wall = "#a5673f",
    texture = "shine",
    water = "#58b8f5",
    card = "#511b44",
    snake = "cyan",
  },
  {
    name = "pond",
    outside = "#2ba3ad",
    props = { "lily", "ripple", "reeds", "lily", "ripple", "fish" },
    floor = { "#a3ecdf", "#95e4d8" },
    fence = "#d9c27c",
    wall = "#98a5ab",
    texture = "cracks",
    water = "#1f7fc0",
    card = "#0f3c4a",
    snake = "orange",
  },
  {
    name = "volcano",
    outside = "#25141d",
    props = { "lava", "stone", "ember", "ember", "stone", "ember" },
    floor = { "#483139", "#402b33" },
    fence = "#a8402a",
    wall = "#8d7480",
    texture = "cracks",
    water = "#ff6a1f",
    card = "#542129",
    snake = "cyan",
  },
  -- This one is made of the arcade's palette, so it follows a mod that changes those colours.
  {
    name = "midnight",
    outside = "ground",
    props = { "star", "star", "star" },
    floor = { "panel", "raised" },
    fence = "blue",
    wall = "blue",
    water = "#1596b8",
    card = "panel",
    snake = "green",
  },
}

local themes = { names = {}, by_name = {} }
for index, theme in ipairs(list) do
  themes.names[index], themes.by_name[theme.name] = theme.name, theme
end

return themes
