-- The words across the field before and after a round, and the marker over a snake about to set off.

local hud = require("lib.hud")
local view = require("draw.view")

---@param snake Snake
---@return boolean
local function is_getting_ready(snake)
  return snake.alive and (run.tick - snake.born_at) / run.ticks_per_second < rules.ready_seconds
end

---@param words string
---@param y number
---@param detail string?
local function draw_ribbon(words, y, detail)
  hud.ribbon(words:upper(), view.corner(), y, state.width * view.cell_size(), nil, detail)
end

---@param snake Snake
local function draw_marker(snake)
  local x, y = view.centre_of(snake.body[1])
  gfx.ring(x, y, view.cell_size() + 2 * math.sin(run.tick / 5), view.snake_colour(snake), 2)
  if #state.snakes > 1 then hud.banner(snake.name:upper(), x, y - view.cell_size() - 12, rules.palette.text, 1) end
end

---Half way down, unless that would hide a player's head.
---@return number
local function clear_height()
  for _, y in ipairs { 156, 72, 240 } do
    local is_clear = true
    for player = 1, run.players do
      local head = state.snakes[player].body[1]
      if head and math.abs(select(2, view.centre_of(head)) - (y + 24)) < 48 then is_clear = false end
    end
    if is_clear then return y end
  end
  return 156
end

return function()
  if state.banner then return draw_ribbon(state.banner, clear_height()) end
  local is_anyone_waiting = false
  for player = 1, run.players do
    local snake = state.snakes[player]
    if is_getting_ready(snake) then
      draw_marker(snake)
      is_anyone_waiting = true
    end
  end
  if not is_anyone_waiting then return end
  if state.level then
    draw_ribbon("Maze " .. state.level.number, clear_height(), state.level.title)
  elseif state.rounds_to_win then
    draw_ribbon("Round " .. state.round, clear_height())
  elseif state.snakes[1].born_at == 0 then
    draw_ribbon("Ready", clear_height())
  end
end
