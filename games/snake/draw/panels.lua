-- The figures on either side of the field: each player's, and those that matter in this kind of play.

local best = require("lib.best")
local card = require("draw.card")
local events = require("lib.events")
local hud = require("lib.hud")
local keys = require("draw.keys")
local level_files = require("play.level_files")
local status = require("lib.status")
local view = require("draw.view")

local GAP = 8

-- A mod that draws its own panels may emit `status` too.
events.prepare("status", function(e) e.keys = e.keys or { table.unpack(rules.help) } end)

---@param list any[]
---@param more any[]
local function append(list, more) table.move(more, 1, #more, #list + 1, list) end

---@param snake Snake
---@return CardRow[] figures
---@return CardRow[] keys
local function rows_of(snake)
  local is_score_large = run.players == 1 or not state.rounds_to_win
  ---@type CardRow[]
  local rows = {
    { label = "Score", figure = run.players == 1 and state.score or snake.score, large = is_score_large },
    { label = "Length", figure = #snake.body },
  }
  local lives, rounds = snake.lives, state.rounds_to_win
  if rounds then
    local pips = rounds <= 9 and { snake.wins, rounds } or nil
    table.insert(rows, { label = "Rounds", figure = ("%d of %d"):format(snake.wins, rounds), pips = pips })
  elseif lives and (lives > 1 or rules.lives ~= 1) then
    table.insert(rows, { label = "Lives", figure = lives, colour = lives <= 1 and "red" or nil })
  end
  local e = emit("status", { player = snake.player, snake = snake, rows = rows })
  status.tidy(e.rows)
  local is_at_this_screen = (run.viewer or snake.player) == snake.player
  return e.rows, is_at_this_screen and keys.rows(snake, e.keys) or {}
end

---What the run is measured by: the clock, the maze's food, or else the speed.
---@return Card
local function goal_card()
  local level, rows = state.level, {}
  if rules.time_limit then
    local left = rules.time_limit - state.seconds
    rows[1] = { label = "Time left", figure = hud.clock(left), large = true, colour = left <= 10 and "red" or "text" }
  end
  if level then table.insert(rows, { label = "", note = level.title }) end
  if level and level.food < level_files.MOST_FOOD then -- with that much, it is not meant to be cleared
    local eaten = state.snakes[1].eaten
    table.insert(rows, { label = "To eat", figure = math.max(0, level.food - eaten), large = true, colour = "text" })
    table.insert(rows, { label = "", share = eaten / level.food, colour = "red" })
  elseif rules.speed_label and not rules.time_limit then
    table.insert(rows, { label = rules.speed_label, figure = state.speed, large = #state.snakes == 1, colour = "text" })
  end
  append(rows, run.players == 1 and best.rows(rules.time_limit ~= false) or {})
  local of_all = level and not state.chosen_maze and "/" .. level.count or ""
  return { title = level and level.count > 1 and "Maze " .. level.number .. of_all or nil, rows = rows }
end

---@return Card
local function standings_card()
  local rows = {}
  for index, snake in ipairs(state.snakes) do
    local figure = state.rounds_to_win and snake.wins or snake.score
    rows[index] = { label = view.name_of(snake), figure = figure, swatch = view.snake_colour(snake) }
  end
  table.sort(rows, function(a, b) return a.figure > b.figure end)
  return { rows = rows }
end

---@param cards Card[]
---@param x number
---@return number bottom
local function draw_column(cards, x)
  local y = card.TOP
  for _, content in ipairs(cards) do
    if content.title or #content.rows > 0 then
      card.draw(content, x, y)
      y = y + card.height(content) + GAP
    end
  end
  return y
end

local function draw_alone()
  local rows, key_rows = rows_of(state.snakes[1])
  local bottom, help = draw_column({ { rows = rows } }, card.LEFT), { rows = key_rows }
  draw_column({ goal_card(), #state.snakes > 1 and standings_card() or nil }, card.RIGHT)
  local top = card.BOTTOM - card.height(help)
  if #key_rows > 0 and top >= bottom then card.draw(help, card.LEFT, top) end
end

local function draw_in_company()
  local left, right = {}, {}
  for player = 1, run.players do
    local snake = state.snakes[player]
    local rows, key_rows = rows_of(snake)
    append(rows, key_rows)
    local title = player == run.viewer and "You" or view.name_of(snake)
    table.insert(player % 2 == 1 and left or right, { title = title, colour = view.snake_colour(snake), rows = rows })
  end
  if rules.time_limit or state.level then table.insert(left, goal_card()) end
  if #state.snakes > run.players then table.insert(right, standings_card()) end
  draw_column(left, card.LEFT)
  draw_column(right, card.RIGHT)
end

return function()
  if run.players == 1 then return draw_alone() end
  draw_in_company()
end
