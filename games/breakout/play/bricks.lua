-- Bricks: placing, hitting, healing, breaking and exploding.

local bonuses = require("play.bonuses")
local events = require("lib.events")
local field = require("play.field")

local bricks = {}

local dice = random("bricks")

---@param brick Brick
local function restart_healing(brick)
  timer.cancel(brick.heal_timer)
  local heals = field.kind_of(brick).heals and brick.hits < rules.healing.up_to
  brick.heal_timer = heals and timer.after(rules.healing.every, "heal", { brick = brick }) or nil
end

---Takes it away with no points and no fuss.
---@param brick Brick
function bricks.remove(brick)
  timer.cancel(brick.heal_timer)
  state.bricks[brick.row][brick.column] = false
end

function bricks.remove_all()
  if state.bricks then
    for _, brick in ipairs(field.bricks()) do
      bricks.remove(brick)
    end
  end
  state.bricks = {}
  for row = 1, state.field.rows do
    state.bricks[row] = field.empty_row()
  end
end

---Lays one row of a level, in the middle of the field.
---@param row integer
---@param letters string
---@param bonus_letters string?
function bricks.lay(row, letters, bonus_letters)
  local indent = (state.field.columns - #letters) // 2
  for index = 1, #letters do
    local letter, bonus = letters:sub(index, index), bonuses.name_of((bonus_letters or ""):sub(index, index))
    if letter ~= "." then emit("place", { column = indent + index, row = row, kind = letter, bonus = bonus }) end
  end
end

events.command("place", function(e)
  local kind = rules.bricks[e.kind] or error(("there is no brick %q in rules.bricks"):format(e.kind), 0)
  e.cancel = field.brick_at(e.column, e.row) ~= false or field.has_ball(e)
  if e.cancel then return end
  e.brick = { column = e.column, row = e.row, kind = e.kind, bonus = e.bonus, hits = kind.hits or 1 }
  state.bricks[e.row][e.column] = e.brick
  restart_healing(e.brick)
end)

events.prepare("hit", function(e)
  local kind = field.kind_of(e.brick)
  if kind.unbreakable or kind.needs_energy and not e.energy then e.damage = 0 end
  local shatters = e.energy or e.by == "ball" and bonuses.active_value("shatters")
  e.damage = e.damage or shatters and e.brick.hits or 1
  local fails = e.by == "ball" and bonuses.active_value("fails")
  if fails and dice:float() < fails then e.cancel = true end
end)

events.command("hit", function(e)
  local brick = e.brick
  if not field.stands(brick) then return end
  brick.struck = run.tick
  if e.damage >= brick.hits and not emit("break", { brick = brick, by = e.by, player = e.player }).cancel then
    return
  end
  brick.hits = math.max(1, brick.hits - e.damage)
  restart_healing(brick)
end)

events.command("heal", function(e)
  e.brick.hits = e.brick.hits + 1
  restart_healing(e.brick)
end)

---@param brick Brick
---@param letters string[]
local function grow_around(brick, letters)
  for _, cell in ipairs(field.around(brick)) do
    if field.brick_at(cell.column, cell.row) == false then
      emit("place", { column = cell.column, row = cell.row, kind = dice:pick(letters), grown = true })
    end
  end
end

events.prepare("break", function(e)
  local kind = field.kind_of(e.brick)
  e.points = e.points or kind.points
  e.bonus = e.bonus or e.brick.bonus or bonuses.active_value("fills_with")
  e.explodes = e.explodes or kind.explodes or e.by == "ball" and state.active.explosive ~= nil
end)

events.command("break", function(e)
  local brick = e.brick
  e.cancel = not field.stands(brick)
  if e.cancel then return end
  bricks.remove(brick)
  local x, y = field.centre(brick)
  emit("score", { points = e.points, reason = "brick", x = x, y = y, player = e.player })
  if e.bonus then emit("drop", { kind = e.bonus, x = x, y = y }) end
  if e.explodes then emit("explode", { column = brick.column, row = brick.row, player = e.player }) end
  local letters = field.kind_of(brick).grows
  if letters then grow_around(brick, letters) end
end)

events.command("explode", function(e)
  local doomed = {}
  for _, cell in ipairs(field.around(e)) do
    local brick = field.brick_at(cell.column, cell.row)
    if brick and field.is_breakable(brick) then table.insert(doomed, brick) end
  end
  timer.after(rules.blast_delay, "blast", { bricks = doomed, player = e.player })
end)

events.command("blast", function(e)
  for _, brick in ipairs(e.bricks) do
    if field.stands(brick) then emit("break", { brick = brick, by = "blast", player = e.player }) end
  end
end)

return bricks
