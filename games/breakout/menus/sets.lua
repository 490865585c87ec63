-- Two pickers, one for the sets in levels/ and one for a set's levels, and the ways from them to the editor.

local attempts = require("menus.attempts")
local card = require("menus.card")
local level_editor = require("menus.editor")
local menu = require("lib.menu")
local picker = require("lib.picker")
local scenery = require("art.scenery")
local set_files = require("menus.set_files")
local thumbnail = require("menus.thumbnail")

local sets = {}

local SHIPPED, FIRST_OF_MINE = "campaign", "mine"
local SETS_ACROSS, SETS_DOWN = 4, 2

---@class PickerItem
---@field name string? a set's file
---@field level (Level|false)? for the thumbnail; false if the set is damaged
---@field problem string?

local editor = level_editor.new(function() sets.show_all() end)

local function draw_ground()
  scenery.now().draw()
  gfx.rect(0, 0, gfx.width, gfx.height, gfx.fade(rules.palette.ground, 0.6))
end

local function draw_thumbnail(item, x, y, width, height)
  if item.level then return thumbnail.draw(item.level.bricks, x, y, width, height) end
  gfx.text("Damaged", x + width / 2, y + height / 2 - 6, rules.palette.red, { align = "center" })
end

---@param index integer
local function play(index)
  local chosen = assert(state.chosen_set)
  attempts.start(set_files.challenge(chosen.levels[index], index, chosen.name))
end

---The shipped set is edited as a copy, since the scores of other modes depend on it.
local function edit_chosen()
  local chosen = assert(state.chosen_set)
  local is_shipped = chosen.name:lower() == SHIPPED
  local name = chosen.name:gsub("%.txt$", "")
  editor.open(chosen.levels, (is_shipped or name ~= chosen.name) and set_files.free_name("my " .. name) or name)
end

local level_picker = picker.new {
  title = "Choose a level",
  draw_ground = draw_ground,
  draw_thumbnail = draw_thumbnail,
  pick = function(_, index) play(index) end,
  buttons = {
    { label = "All sets", press = function() sets.show_all() end },
    { label = "Edit this set", press = edit_chosen },
  },
}

---@param index integer? the level to put the cursor on
local function show_levels(index)
  local chosen, items = assert(state.chosen_set), {}
  local bests = attempts.bests(set_files.group_of(chosen.name))
  for place, level in ipairs(chosen.levels) do
    local best = bests[set_files.key_of(level)]
    items[place] = {
      title = level.title ~= "" and level.title or "Level " .. place,
      level = level,
      stars = attempts.stars(best),
      detail = best and "Best: " .. best.score or level.author ~= "" and "by " .. level.author or nil,
    }
  end
  attempts.stop("reef")
  level_picker.open(items, index)
end

---@param name string
local function open_set(name)
  local levels, problem = set_files.read(name)
  state.chosen_set = { name = name, levels = levels or {}, problem = problem }
  if levels then return show_levels() end
  sets.show_all()
end

local set_picker = picker.new {
  title = "Level sets",
  columns = SETS_ACROSS,
  rows = SETS_DOWN,
  draw_ground = draw_ground,
  draw_thumbnail = draw_thumbnail,
  pick = function(item) open_set(item.name) end,
  buttons = { { label = "New set", press = function() editor.open({}, set_files.free_name(FIRST_OF_MINE)) end } },
}

---There may be hundreds of sets, so each is read only when its page is shown.
local function read_shown_page()
  local items, per_page = state.picker.items, SETS_ACROSS * SETS_DOWN
  local before = (state.picker.chosen - 1) // per_page * per_page
  for index = before + 1, math.min(before + per_page, #items) do
    local item = items[index]
    if item.level == nil then
      item.level = set_files.first_level(item.name) or false
      item.detail = item.level and item.level.author ~= "" and "by " .. item.level.author or nil
    end
  end
end

---The cursor is on the set last chosen, or else on one that is not shipped, such as a friend's.
function sets.show_all()
  local items, last, cursor = {}, state.chosen_set or {}, nil
  for index, name in ipairs(assets.list("levels")) do
    items[index] = { name = name, title = (name:gsub("%.txt$", ""):gsub("^%l", string.upper)) }
    if name == last.name then
      cursor, items[index].problem = index, last.problem
    elseif not cursor and name:lower() ~= SHIPPED then
      cursor = index
    end
  end
  attempts.stop("reef")
  set_picker.open(items, cursor)
  read_shown_page()
end

---With only one set, there is none to choose.
function sets.show()
  local names = assets.list("levels")
  if #names == 1 then return open_set(names[1]) end
  sets.show_all()
end

---Opens the editor on the player's first set, or on a new one.
function sets.edit_mine()
  local levels = set_files.read(FIRST_OF_MINE)
  editor.open(levels or {}, levels and FIRST_OF_MINE or set_files.free_name(FIRST_OF_MINE))
end

card.define {
  way_out = "Levels",
  leave = function(challenge)
    if editor.is_trying() then return editor.come_back() end
    show_levels(challenge.index)
  end,
  go_on = function(challenge)
    if challenge.index == #state.chosen_set.levels then return show_levels(challenge.index) end
    play(challenge.index + 1)
  end,
}

on("tick", function()
  if state.picker then run.idle() end
  if set_picker.is_open() then read_shown_page() end
end, menu.ORDER + 1)

on("assets.changed", function(e)
  local name = e.file:match("^levels/([^/]+)$")
  if not (name and state.picker) then return end
  state.chosen_set = { name = name, levels = {} }
  sets.show_all()
end)

-- Over the picker: what is wrong with the set that was chosen, or else how to add one.
on("draw", function()
  if not set_picker.is_open() then return end
  local item, palette = state.picker.items[state.picker.chosen], rules.palette
  if item and item.problem then
    gfx.rect(0, gfx.height - 48, gfx.width - 120, 30, palette.orange)
    gfx.text(item.problem, 8, gfx.height - 45, palette.ground, { wrap = gfx.width - 136 })
  end
  gfx.text("Drop a set on the window to add it", gfx.width - 30, 21, palette.faint, { align = "right" })
end, menu.ORDER + 1)

return sets
