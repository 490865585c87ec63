-- A game that is only an editor and a picker, for the tests beside it.

local grid_editor = require("lib.grid_editor")
local picker = require("lib.picker")

local studio = {}

studio.editor = grid_editor.new {
  title = "Studio",
  brushes = {
    { id = "#", name = "Wall" },
    { id = "<", name = "Head", single = "head" },
    { id = "%", name = "Other head", single = "head" },
    { id = "*", name = "Bonus", layer = "bonuses" },
  },
  fields = {
    { key = "title", label = "Title", length = 4 },
    { key = "goal", label = "Goal", min = 1, max = 2 },
    { key = "wraps", label = "Wraps", choices = { false, true } },
    { resize = "width", label = "Width", min = 2, max = 9 },
  },
  new_level = function() return { rows = { ".....", ".....", "....." } } end,
  draw_cell = function(_, x, y, width, height) gfx.rect(x, y, width, height, "#ff0000") end,
  check = function(level) return level.rows[1] == "#####" and "No roof." or nil end,
  try = function(level)
    state.tried, level.rows[1] = level, "spoilt"
  end,
  stop = function() state.tried = nil end,
  write = function(levels) return #levels .. ":" .. table.concat(levels[1].rows, "/") end,
  done = function() state.is_done = true end,
}

studio.picker = picker.new {
  title = "Studio",
  columns = 3,
  rows = 2,
  draw_thumbnail = function(_, x, y, width, height)
    picker.draw_rows({ "#" }, x, y, width, height, { ["#"] = "#ff0000" })
  end,
  pick = function(_, index) state.picked = index end,
  buttons = { { label = "Edit", press = function() studio.editor.open() end } },
}

on("studio", function(e) e.studio = studio end)
