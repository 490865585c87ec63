-- The sign that speaks before and after a round, and the marker on a snake about to set off. The sign
-- stands beside the field, so that it hides nothing.

local card = require("draw.card")
local field = require("play.field")
local paint = require("draw.paint")
local view = require("draw.view")

local INK = "#24142e"
local ROOM = card.WIDTH - 8

---@param snake Snake
---@return boolean
local function is_getting_ready(snake)
  if not (snake.alive and state.playing) then return false end
  if state.awaits_key then return true end
  return snake.resting == true and (timer.left(snake.timer) or 0) > snake.step_seconds
end

---The largest letters in which no word has to be broken.
---@param words string
---@return TextStyle
local function style_for(words)
  local style = { font = "title", size = 2, align = "center", wrap = ROOM }
  for word in words:gmatch("%S+") do
    if gfx.measure(word, { font = "title", size = 2 }) > ROOM then style.font = "text" end
    if gfx.measure(word, { size = 2 }) > ROOM then return { align = "center", wrap = ROOM } end
  end
  return style
end

---@param words string
---@param detail string?
local function draw_sign(words, detail)
  words = words:upper()
  local style, small = style_for(words), { align = "center", wrap = ROOM }
  local _, words_height = gfx.measure(words, style)
  local height = words_height + 18 + (detail and select(2, gfx.measure(detail, small)) + 2 or 0)
  local bob = state.awaits_key and not options.reduced_motion and 2 * math.sin(run.tick / 12) // 1 or 0
  local x, y, colour = card.RIGHT, card.BOTTOM - height + bob, rules.palette.yellow
  paint.rounded(x, y + 3, card.WIDTH, height, "#00000040")
  paint.rounded(x, y, card.WIDTH, height, INK)
  paint.rounded(x + 1, y + 1, card.WIDTH - 2, height - 2, paint.darker(colour, 0.2))
  paint.rounded(x + 1, y + 1, card.WIDTH - 2, height - 5, colour)
  gfx.text(words, x + card.WIDTH // 2, y + 8, INK, style)
  if detail then gfx.text(detail, x + card.WIDTH // 2, y + words_height + 12, INK, small) end
end

---A ring round its head and, in company, a label on its back.
---@param snake Snake
local function draw_marker(snake)
  local size, way, x, y = view.cell_size(), field.DIRECTIONS[snake.direction], view.centre_of(snake.body[1])
  local colour = view.snake_colour(snake)
  gfx.ring(x, y, size * (1 + 0.15 * math.sin(run.tick / 6)), gfx.fade(colour, 0.8), 2)
  if #state.snakes == 1 then return end
  local label = (run.players == 1 or run.viewer == snake.player) and "You" or "P" .. snake.player
  x, y = (x - way.x * 2.5 * size) // 1, (y - way.y * 2.5 * size) // 1
  paint.rounded(x - 12, y - 7, 24, 14, INK)
  gfx.text(label, x, y - 6, "#ffffff", { align = "center" })
end

---@param banner string
---@return string
local function with_names(banner)
  local snake = state.snakes[tonumber(banner:match("^Player (%d+) "))]
  return snake and view.name_of(snake) .. banner:match("^Player %d+(.*)") or banner
end

return function()
  if state.banner then return draw_sign(with_names(tostring(state.banner))) end
  local is_anyone_waiting = false
  for player = 1, run.players do
    local snake = state.snakes[player]
    if is_getting_ready(snake) then
      draw_marker(snake)
      is_anyone_waiting = true
    end
  end
  if not is_anyone_waiting then return end
  local words = state.rounds_to_win and "Round " .. state.round or "Ready?"
  draw_sign(words, state.awaits_key and "Steer to start" or nil)
end
