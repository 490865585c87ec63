-- The panels on either side of the field.

local events = require("lib.events")
local hud = require("lib.hud")
local status = require("lib.status")
local view = require("draw.view")

local WIDTH, MARGIN, PADDING, GAP, TOP = 104, 10, 8, 10, 22
local INNER = WIDTH - 2 * PADDING

---@class Panel
---@field title string
---@field colour Colour?
---@field rows StatusRow[]

-- A mod that draws its own panels may emit `status` too.
events.prepare("status", function(e) e.keys = e.keys or { table.unpack(rules.help) } end)

---@param snake Snake
---@return Panel figures
---@return KeyHelp[] keys
local function player_panel(snake)
  local rows = {
    { label = "Score", figure = run.players == 1 and state.score or snake.score, large = true },
    { label = "Length", figure = #snake.body },
  }
  local lives = snake.lives
  if state.rounds_to_win then
    table.insert(rows, { label = "Rounds", figure = ("%d of %d"):format(snake.wins, state.rounds_to_win) })
  elseif lives and (lives > 1 or rules.lives ~= 1) then
    table.insert(rows, { label = "Lives", figure = lives, colour = lives <= 1 and "red" or nil })
  end
  local e = emit("status", { player = snake.player, snake = snake, rows = rows })
  return { title = run.players == 1 and "Snake" or snake.name, colour = view.snake_colour(snake), rows = e.rows }, e.keys
end

---@param player integer
---@param keys KeyHelp[]
---@return Panel
local function keys_panel(player, keys)
  local rows = {}
  for index, entry in ipairs(keys) do
    rows[index] = { label = entry[1], figure = input.label(entry[2], player) }
  end
  return { title = "Keys", rows = rows }
end

---@return Panel
local function run_panel()
  local speed, clock = { label = "Speed", figure = state.speed }, { label = "Time", figure = hud.clock(state.seconds) }
  local level = state.level
  if rules.time_limit then
    local left = rules.time_limit - state.seconds
    clock = { label = "Time left", figure = hud.clock(left), large = true, colour = left <= 10 and "red" or nil }
    return { title = "Run", rows = { clock, speed } }
  elseif level then
    local eaten = state.snakes[1].eaten
    local maze = { label = "Maze", figure = ("%d/%d"):format(level.number, level.count), large = true }
    local food = { label = "Food", figure = ("%d of %d"):format(eaten, level.food) }
    return { title = "Run", rows = { maze, food, { label = "", share = eaten / level.food }, speed, clock } }
  end
  speed.large = run.players == 1
  return { title = "Run", rows = { speed, clock } }
end

---@return Panel
local function standings_panel()
  local rows = {}
  for index, snake in ipairs(state.snakes) do
    rows[index] = { label = snake.name, figure = snake.score, swatch = view.snake_colour(snake) }
  end
  table.sort(rows, function(a, b) return a.figure > b.figure end)
  return { title = "Standings", rows = rows }
end

---@return Panel
local function records_panel()
  local longest = { label = "Longest", figure = save.get("longest", 0) }
  return { title = "All time", rows = { longest, { label = "Eaten", figure = save.get("eaten", 0) } } }
end

---@param panel Panel
---@return integer
local function panel_height(panel)
  local height = 24
  for _, row in ipairs(panel.rows) do
    height = height + status.height(row)
  end
  return height
end

---@param panel Panel
---@param x number
---@param y number
local function draw_panel(panel, x, y)
  hud.panel(x, y, WIDTH, panel_height(panel))
  gfx.text(panel.title:upper(), x + PADDING, y + 7, panel.colour or rules.palette.text, { font = "title" })
  y = y + 20
  for _, row in ipairs(panel.rows) do
    status.draw(row, x + PADDING, y, INNER)
    y = y + status.height(row)
  end
end

---Stacks panels from the top, with the last at the foot. One that would not fit is left out.
---@param panels Panel[]
---@param x number
local function draw_column(panels, x)
  local y = TOP
  for index, panel in ipairs(panels) do
    local lowest = gfx.height - TOP - panel_height(panel)
    if index == 1 or y <= lowest then
      draw_panel(panel, x, index > 1 and index == #panels and lowest or y)
      y = y + panel_height(panel) + GAP
    end
  end
end

return function()
  local left, right, keys = {}, {}, {}
  for player = 1, run.players do
    local panel, help = player_panel(state.snakes[player])
    table.insert(player % 2 == 1 and left or right, panel)
    keys[player] = help
  end
  table.insert(run.players == 1 and right or left, run_panel())
  if #state.snakes > run.players then table.insert(right, standings_panel()) end
  table.insert(right, records_panel())
  table.insert(left, keys_panel(1, keys[1]))
  if run.players > 1 then table.insert(right, keys_panel(2, keys[2])) end
  draw_column(left, MARGIN)
  draw_column(right, gfx.width - MARGIN - WIDTH)
end
