-- A file of mazes that is dropped on the window joins the player's own.

local level_files = require("play.level_files")
local mazes = require("adventure.mazes")

on("assets.dropped", function(e)
  local text = e.text:lower()
  -- Breakout's levels begin with "Level:" too.
  if not (text:find("level%s*:") and text:find("[.#][.#][.#][.#]")) or text:find("bricks:") then return end
  level_files.parse(e.text, e.name)
  e.file = ("%s/%s.txt"):format(mazes.OWN_FOLDER, (e.name:gsub("%.[Tt][Xx][Tt]$", "")))
end)
