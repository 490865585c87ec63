-- The life of a creature: a thing that follows a path, and perhaps does something now and then.

local events = require("lib.events")
local field = require("play.field")

local creatures = {}

local ROW_HUES = { "red", "orange", "yellow", "green", "cyan", "blue", "purple" }

---@param thing Thing
---@return CreatureKind? kind nil for a mod's own thing
function creatures.kind_of(thing) return thing.age and rules.creatures[thing.kind] end

---@param x number
---@param y number
---@return integer column
---@return integer row
function creatures.cell_at(x, y)
  return math.floor(x / state.field.brick_width) + 1, math.floor(y / state.field.brick_height) + 1
end

---@param name string
---@return integer
function creatures.count(name)
  local count = 0
  for _, thing in ipairs(state.field.things) do
    if thing.kind == name then count = count + 1 end
  end
  return count
end

---Whether its parts still keep it from harm.
---@param boss Thing
---@return boolean
function creatures.is_shielded(boss)
  for _, thing in ipairs(rules.creatures[boss.kind].is_armoured and state.field.things or {}) do
    if thing.leader == boss then return true end
  end
  return false
end

---The first boss that is in the field.
---@return Thing?
function creatures.boss()
  for _, thing in ipairs(state.field.things) do
    local kind = creatures.kind_of(thing)
    if kind and kind.is_boss then return thing end
  end
end

---@param thing Thing
---@param kind CreatureKind
local function follow_path(thing, kind)
  local x, y = thing.home_x, thing.home_y
  if kind.path then
    x, y = kind.path(thing, thing.age)
  end
  local half_width, half_height = thing.width / 2, thing.height / 2
  thing.x = kind.wraps and x or math.max(half_width, math.min(x, state.field.width - half_width))
  thing.y = math.max(half_height, math.min(y, state.field.paddle_y - rules.combat.clearance - half_height))
end

---@param name string in `rules.creatures`
---@param x number
---@param y number
---@param fields table? more for the thing, such as the `bonus` that it holds
---@return Thing?
function creatures.add(name, x, y, fields)
  local kind = rules.creatures[name]
  local _, row = creatures.cell_at(x, y)
  local thing = emit("add_thing", {
    kind = name,
    x = x,
    y = y,
    width = kind.width,
    height = kind.height,
    hits = kind.hits,
    points = kind.points,
    colour = kind.colour or ROW_HUES[row % #ROW_HUES + 1],
    must_break = kind.hits ~= false and not kind.is_spare,
  }).thing
  if not thing then return nil end
  thing.home_x, thing.home_y, thing.age, thing.acts, thing.bonus = x, y, 0, 0, kind.bonus
  -- Each waits a little longer than the one before, so that a crowd doesn't act as one.
  thing.acts_at = kind.every and kind.every * (1 + (#state.field.things - 1) * 0.382 % 1)
  for key, value in pairs(fields or {}) do
    thing[key] = value
  end
  if thing.leader then follow_path(thing, kind) end
  return thing
end

---Lets something fall from a creature. It is a bad bonus, so a mod treats it as any other.
---@param name string in `rules.bonuses`
---@param thing Thing
---@param aside number?
function creatures.throw(name, thing, aside)
  local x = math.max(12, math.min(thing.x + (aside or 0), state.field.width - 12))
  emit("drop", { kind = name, x = x, y = thing.y + thing.height / 2 })
end

---@param act fun(thing: Thing, kind: CreatureKind)
local function for_each(act)
  for _, thing in ipairs { table.unpack(state.field.things) } do
    local kind = creatures.kind_of(thing)
    if kind then act(thing, kind) end
  end
end

on("place", function(e)
  local name = not e.cancel and rules.bricks[e.kind] and rules.bricks[e.kind].creature
  if not name then return end
  e.cancel = true
  local x, y = field.centre { column = e.column, row = e.row }
  creatures.add(name, x, y, { bonus = e.bonus })
end, -1)

events.follow("level", function()
  for_each(function(thing, kind)
    if kind.begin then kind.begin(thing) end
    follow_path(thing, kind)
  end)
end)

---@param thing Thing
---@param kind CreatureKind
local function live(thing, kind)
  thing.age = thing.age + (thing.is_raging and rules.combat.rage or 1) / run.ticks_per_second
  follow_path(thing, kind)
  if kind.act and thing.acts_at and thing.age >= thing.acts_at then
    thing.acts_at, thing.acts = thing.acts_at + kind.every, thing.acts + 1
    kind.act(thing)
  end
end

-- Before the balls move.
on("tick", function()
  if state.phase == "playing" then for_each(live) end
end, -1)

events.prepare("hit_thing", function(e)
  local thing = e.thing
  local kind = thing and creatures.kind_of(thing)
  if not (kind and kind.is_boss) then return end
  local is_reeling = thing.hurt and run.tick - thing.hurt < rules.combat.respite * run.ticks_per_second
  if is_reeling or creatures.is_shielded(thing) then e.damage = 0 end
end)

---When the last boss falls, all that it guarded goes too.
---@param player integer?
local function rout(player)
  for _, brick in ipairs(field.bricks()) do
    if field.is_breakable(brick) then emit("break", { brick = brick, by = "blast", player = player }) end
  end
  -- What splits as it dies leaves more behind, and those just vanish.
  for_each(function(thing) emit("hit_thing", { thing = thing, by = "blast", damage = thing.hits or 0 }) end)
  for_each(function(thing) emit("remove_thing", { thing = thing }) end)
end

events.follow("hit_thing", function(e)
  local thing = e.thing
  local kind = thing and creatures.kind_of(thing)
  if not kind or not thing.hits or e.damage == 0 then return end
  thing.hurt = run.tick
  if thing.hits == 0 then
    if thing.bonus then emit("drop", { kind = thing.bonus, x = thing.x, y = thing.y }) end
    if kind.dies then kind.dies(thing) end
    if kind.is_boss and not creatures.boss() then rout(e.player) end
  elseif kind.is_boss and not thing.is_raging and thing.hits <= kind.hits / 2 then
    thing.is_raging = true
    if kind.rages then kind.rages(thing) end
  end
end)

return creatures
