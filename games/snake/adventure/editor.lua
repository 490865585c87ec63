-- Snake's brushes and fields for the library's grid editor. docs/levels.md explains the editor itself.

local draw_maze = require("draw.maze")
local field = require("play.field")
local grid_editor = require("lib.grid_editor")
local level_files = require("play.level_files")
local maze_items = require("maze_items")
local mazes = require("adventure.mazes")
local themes = require("draw.themes")

local editor = {}

---@return Brush[]
local function brushes()
  local list = {}
  for mark in ("#*~oaAbBcC=|@"):gmatch(".") do
    table.insert(list, { id = mark, name = maze_items.MARKS[mark].name })
  end
  for pair = 1, 3 do
    table.insert(list, { id = tostring(pair), name = ("Portal %d: paint both ends"):format(pair) })
  end
  for _, start in ipairs { { ">", "right" }, { "<", "left" }, { "^", "up" }, { "v", "down" } } do
    table.insert(list, { id = start[1], name = "Start, heading " .. start[2], single = "start" })
  end
  return list
end

---@return Level
local function new_level()
  local rows = {}
  for y = 1, 14 do
    rows[y] = y == 7 and "....>..........." or ("."):rep(16)
  end
  return { title = "My maze", food = 5, wrap = false, theme = "meadow", rows = rows }
end

---@param level Level
---@return string? why it can't be played
local function check(level)
  if not level_files.start(level.rows) then return "Paint the snake's start: it is one of the last four brushes." end
  local problem = level_files.problem(level.rows)
  if not problem then return nil end
  local door = problem:match("^door (%u)")
  if door then return ("The %s needs its key."):format(maze_items.MARKS[door].name:lower()) end
  return problem:gsub("^%l", string.upper) .. "."
end

---@param hooks { try: fun(level: Level, number: integer), stop: fun(), done: fun() }
---@return GridEditor
function editor.new(hooks)
  return grid_editor.new {
    title = "Maze editor",
    folder = mazes.OWN_FOLDER,
    mode = "adventure",
    brushes = brushes(),
    fields = {
      { key = "title", label = "Title" },
      { key = "food", label = "Apples to eat", min = 1, max = level_files.MOST_FOOD },
      { key = "theme", label = "Theme", choices = themes.names },
      { key = "wrap", label = "Edges wrap", choices = { false, true } },
      { resize = "width", label = "Width", min = field.SMALLEST, max = field.LARGEST },
      { resize = "height", label = "Height", min = field.SMALLEST, max = field.LARGEST },
    },
    new_level = new_level,
    draw_ground = draw_maze.floor,
    draw_cell = function(mark, x, y, size, _, place) draw_maze.cell(mark, x, y, size, place.level) end,
    check = check,
    try = function(level, number)
      level.food = level_files.goal(level.rows, level.food)
      hooks.try(level, number)
    end,
    write = level_files.write,
    stop = hooks.stop,
    done = hooks.done,
  }
end

return editor
