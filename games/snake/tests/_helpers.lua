local helpers = {}

local WAYS = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }

-- No food but what a test puts down.
function helpers.bare() rules.items.food.count = 0 end

-- Lays a snake on `cells`, given head first as { x, y }.
function helpers.lay(player, direction, cells)
  local snake = state.snakes[player]
  snake.body, snake.direction, snake.growth = {}, direction, 0
  for index, cell in ipairs(cells) do
    snake.body[index] = { x = cell[1], y = cell[2], direction = direction }
  end
  return snake
end

function helpers.head(player)
  local head = state.snakes[player or 1].body[1]
  return { head.x, head.y }
end

-- Plays up to and including a snake's next step, and says how many ticks that took.
function helpers.step(t, player)
  local snake = state.snakes[player or 1]
  local pending = snake.timer
  return t.wait_until(function() return not timer.left(pending) end)
end

function helpers.steps(t, count, player)
  local ticks = 0
  for _ = 1, count do
    ticks = ticks + helpers.step(t, player)
  end
  return ticks
end

-- Puts an item in a snake's way, and lets it step there.
function helpers.serve(t, kind, player)
  local snake = state.snakes[player or 1]
  local way = WAYS[snake.direction]
  local x, y = snake.body[1].x + way[1], snake.body[1].y + way[2]
  for _, item in ipairs(state.items) do
    if item.x == x and item.y == y then emit("remove", { item = item }) end
  end
  t.ok(emit("place", { kind = kind, x = x, y = y }).item, "room for the " .. kind)
  return helpers.step(t, player)
end

function helpers.items(kind)
  local found = {}
  for _, item in ipairs(state.items) do
    if item.kind == kind then table.insert(found, item) end
  end
  return found
end

function helpers.is_on_a_snake(cell)
  for _, snake in ipairs(state.snakes) do
    for _, segment in ipairs(snake.alive and snake.body or {}) do
      if segment.x == cell.x and segment.y == cell.y then return true end
    end
  end
  return false
end

-- A circuit of every cell, for an even width: west along the top row, then down and up the columns.
function helpers.circuit(cell)
  local x, y = cell.x, cell.y
  if y == 1 then return x == 1 and "down" or "left" end
  if x % 2 == 1 then return y == state.height and "right" or "down" end
  return (y == 2 and x < state.width) and "right" or "up"
end

return helpers
