-- The modes `adventure` and `editor`: choose a maze, play it for stars, and choose again. The run goes
-- on for as long as the player likes.

local draw_maze = require("draw.maze")
local editor = require("adventure.editor")
local events = require("lib.events")
local expect = require("lib.expect")
local field = require("play.field")
local hud = require("lib.hud")
local maze_items = require("maze_items")
local mazes = require("adventure.mazes")
local picker = require("lib.picker")
local result = require("adventure.result")
local rounds = require("play.rounds")
local sounds = require("lib.sounds")
local view = require("draw.view")

local adventure = {}

maze_items.add_to_rules()
rules.levels = mazes.read_all()
rules.lives, rules.food_growth, rules.step_seconds = 3, 2, 0.16
function rules.speed_level(snake) return snake.eaten // 4 + 1 end

-- A maze with no Par of its own allows this long for each apple, for each cell of its width and height.
rules.adventure = { par_seconds = 0.085 }
expect.rules { adventure = { par_seconds = expect.number(0.001, 10) }, levels = expect.list(expect.anything) }

action("ui_mazes", { "M", "pad:rightstick", title = "Choose a maze" })

---@param level Level
---@param number integer
local function play(level, number)
  -- The apples fall alike on every try, so that times can be compared.
  random("place food"):seed(level.title)
  state.maze_result, state.maze_crashes = nil, 0
  rounds.play_maze(level, number)
end

---@param number integer
local function play_listed(number)
  if not rules.levels[number] then return adventure.show_picker() end
  state.maze_key = mazes.key(number)
  play(rules.levels[number], number)
end

local maze_editor = editor.new {
  try = play,
  stop = rounds.halt,
  done = function() adventure.show_picker() end,
}

---Opens the file of the player's own maze that was last played, or else the first such file.
function adventure.show_editor()
  rounds.halt()
  local name, levels = state.maze_key and mazes.own_file(state.chosen_maze.number), {}
  for number, level in ipairs(rules.levels) do
    name = name or mazes.own_file(number)
    if name and mazes.own_file(number) == name then table.insert(levels, level) end
  end
  state.maze_key = nil
  maze_editor.open(levels, name)
end

local maze_picker = picker.new {
  title = "Adventure",
  columns = 4,
  rows = 3,
  draw_ground = draw_maze.backdrop,
  draw_thumbnail = function(item, x, y, width, height) draw_maze.thumbnail(item.level, x, y, width, height) end,
  pick = function(_, number) play_listed(number) end,
  buttons = { { label = "Editor", press = adventure.show_editor } },
}

function view.is_covered() return maze_picker.is_open() or maze_editor.is_editing() end

---The maze that was just played. Failing that, the first with no star, a friend's or the player's own if any.
---@param items PickerItem[]
---@return integer?
local function suggestion(items)
  if state.maze_key then return state.chosen_maze.number end
  local first
  for number, item in ipairs(items) do
    if item.stars == 0 and mazes.own_file(number) then return number end
    if item.stars == 0 then first = first or number end
  end
  return first
end

function adventure.show_picker()
  rounds.halt()
  state.maze_result = nil
  local items = {}
  for number, level in ipairs(rules.levels) do
    local stars, seconds = mazes.record(mazes.key(number))
    local detail = "Par " .. hud.clock(mazes.par(level)) .. (seconds and "  ·  Best " .. hud.clock(seconds) or "")
    items[number] = { title = level.title, level = level, stars = stars, detail = detail }
  end
  maze_picker.open(items, suggestion(items))
end

---@return boolean is_unhurt
---@return boolean is_in_time
local function merits() return state.maze_crashes == 0, state.seconds <= mazes.par(state.chosen_maze.level) end

---@param is_cleared boolean
local function conclude(is_cleared)
  rounds.halt()
  if maze_editor.is_trying() then
    return maze_editor.come_back(is_cleared and "Cleared in " .. hud.clock(state.seconds) or "Not cleared this time")
  end
  for _, apple in ipairs(is_cleared and field.items_of("food") or {}) do
    emit("remove", { item = apple })
  end
  local is_unhurt, is_in_time = merits()
  result.show(is_cleared, is_unhurt, is_in_time)
  if is_cleared then mazes.keep_record(state.maze_key, state.maze_result.stars, state.seconds) end
end

---@return boolean
local function is_in_a_maze() return state.maze_key ~= nil or maze_editor.is_trying() end

on("died", function(e)
  if not e.snake.rival then state.maze_crashes = (state.maze_crashes or 0) + 1 end
end)

on("round_end", function(e) e.cancel = e.cancel or not state.playing end, events.OBEY - 1)
events.follow("round_end", function(e)
  if is_in_a_maze() then conclude(e.winner == 1) end
end)

-- Whatever would end the run ends only this maze.
on("game_over", function(e)
  if state.playing and is_in_a_maze() and not e.cancel then
    local is_cleared = e.winner == 1 and state.seconds < (rules.time_limit or math.huge)
    sound.play(is_cleared and sounds.win or sounds.lose)
    conclude(is_cleared)
  end
  e.cancel = true
end, events.OBEY - 1)

on("tick", function()
  if maze_picker.is_open() then return run.idle() end
  if state.grid_editor then return end
  local choice = input.pressed("ui_mazes") and "Mazes" or result.choice()
  if choice == "Mazes" then adventure.show_picker() end
  if choice == "Again" then play_listed(state.chosen_maze.number) end
  if choice == "Next" then play_listed(state.chosen_maze.number + 1) end
end)

-- Here the clock matters, and not the points.
on("status", function(e)
  if not state.chosen_maze then return end
  local is_unhurt, is_in_time = merits()
  local colour = is_in_time and "yellow" or "text"
  e.rows[1] = { label = "Time", figure = hud.clock(state.seconds), large = true, colour = colour }
  e.rows[2] = { label = "Par", figure = hud.clock(mazes.par(state.chosen_maze.level)) }
  if state.playing then table.insert(e.rows, { label = "Stars", stars = result.stars(is_unhurt, is_in_time) }) end
  if not state.grid_editor then table.insert(e.keys, { "Mazes", "ui_mazes" }) end
end, events.PREPARE + 1)

on("assets.changed", function()
  if maze_picker.is_open() then adventure.show_picker() end
end)

return adventure
