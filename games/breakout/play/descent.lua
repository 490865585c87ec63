-- Bricks that move down a row at a time, and what happens when they reach the line.

local bricks = require("play.bricks")
local events = require("lib.events")
local field = require("play.field")

local descent = {}

---@param row integer
---@return Brick[]
local function bricks_from(row)
  local found = {}
  for _, brick in ipairs(field.bricks()) do
    if brick.row >= row then table.insert(found, brick) end
  end
  return found
end

---@param count integer
local function remove_lowest_rows(count)
  for _, brick in ipairs(bricks_from(state.field.rows - count + 1)) do
    bricks.remove(brick)
  end
end

events.command("descend", function(e)
  if #bricks_from(state.field.rows) > 0 then emit("overrun") end
  remove_lowest_rows(1)
  table.remove(state.bricks)
  table.insert(state.bricks, 1, field.empty_row())
  local moved = field.bricks()
  for _, brick in ipairs(moved) do
    brick.row = brick.row + 1
  end
  -- A brick that lands on a ball gives way, whatever its kind.
  for _, brick in ipairs(moved) do
    if field.has_ball(brick) and emit("break", { brick = brick, by = "crush" }).cancel then bricks.remove(brick) end
  end
  bricks.lay(1, e.bricks or "", e.bonuses)
end)

events.prepare("overrun", function(e) e.rows = e.rows or rules.descent.overrun_rows end)

events.command("overrun", function(e)
  remove_lowest_rows(e.rows)
  emit("lose_life")
end)

function descent.update()
  local rule, first_wait = rules.descent, rules.descent.wait
  if not first_wait or state.phase ~= "playing" or timer.left(state.descent_timer) then return end
  local wait = first_wait - rule.less_a_level * (state.level.number - 1)
  state.descent_timer = timer.after(math.max(wait, math.min(first_wait, rule.shortest_wait)), "descend")
end

return descent
