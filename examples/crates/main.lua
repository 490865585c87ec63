-- A picker and an editor: push every crate onto a mark, and then build yards of your own.

local draw = require("draw")
local grid_editor = require("lib.grid_editor")
local level_file = require("level_file")
local picker = require("lib.picker")
local sounds = require("lib.sounds")
local yard = require("yard")

game { title = "Crates", about = "Push every crate onto a mark, or build a yard of your own." }

action("left", { "Left", "pad:dpleft", "pad:leftx-" })
action("right", { "Right", "pad:dpright", "pad:leftx+" })
action("up", { "Up", "pad:dpup", "pad:lefty-" })
action("down", { "Down", "pad:dpdown", "pad:lefty+" })
action("again", { "R", "pad:x" })
action("leave", { "L", "pad:b" })

local STEPS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }
local MINE = "levels/mine.txt"

local show_picker

local editor = grid_editor.new {
  title = "Yard editor",
  brushes = {
    { id = "#", name = "Wall" },
    { id = "x", name = "Mark" },
    { id = "o", name = "Crate", layer = "things" },
    { id = "@", name = "Porter", layer = "things", single = true },
  },
  fields = {
    { key = "title", label = "Title" },
    { key = "par", label = "Steps for 3 stars", min = 1, max = 999 },
    { resize = "width", label = "Width", min = 3, max = 20 },
    { resize = "height", label = "Height", min = 3, max = 12 },
  },
  new_level = yard.empty,
  draw_cell = draw.cell,
  check = yard.problem,
  try = yard.start,
  write = level_file.write,
  done = function() show_picker() end,
}

local function edit_mine()
  local mine = {}
  for _, level in ipairs(level_file.read_all()) do
    if level.file:lower() == MINE then table.insert(mine, level) end
  end
  editor.open(mine)
end

local levels = picker.new {
  title = "Crates",
  columns = 4,
  rows = 2,
  draw_thumbnail = function(item, x, y, width, height) draw.level(item.level, x, y, width, height) end,
  pick = function(item, index)
    state.chosen = index
    yard.start(item.level)
  end,
  buttons = { { label = "Editor", press = edit_mine } },
}

---@return string
local function key_of(level) return level.file .. ": " .. level.title end

---A yard opens when the one before it in its file has been cleared.
function show_picker()
  local items = {}
  for index, level in ipairs(level_file.read_all()) do
    local best, before = save.get(key_of(level)), items[index - 1]
    items[index] = {
      title = level.title,
      level = level,
      stars = best and yard.stars(level, best) or 0,
      locked = before and before.level.file == level.file and before.stars == 0,
      detail = best and ("Best: %d steps"):format(best),
    }
  end
  levels.open(items, state.chosen)
end

local function note_cleared()
  local level, steps = state.yard.level, state.yard.steps
  sound.play(sounds.win)
  if editor.is_trying() then return editor.come_back(("Cleared. Steps: %d"):format(steps)) end
  save.set(key_of(level), math.min(steps, save.get(key_of(level), steps)))
  state.chosen = state.chosen + 1
  show_picker()
end

---@return boolean
local function is_playing() return not (levels.is_open() or editor.is_editing()) end

on("start", show_picker)

on("press", function(e)
  if not is_playing() then return end
  if e.action == "again" then yard.start(state.yard.level) end
  if e.action == "leave" and not editor.is_trying() then show_picker() end
  if STEPS[e.action] and yard.step(table.unpack(STEPS[e.action])) then
    sound.play(sounds.blip)
    if yard.is_cleared() then note_cleared() end
  end
end)

on("tick", function()
  if levels.is_open() then run.idle() end
end)

on("draw", function()
  if is_playing() then draw.play(state.yard) end
end)

on("assets.changed", function()
  if levels.is_open() then show_picker() end
end)

on("assets.dropped", function(e)
  if not e.text:find("Yard:") then return end
  level_file.parse(e.text, e.name)
  e.file = "levels/" .. e.name
end)
