-- Things: boxes that move freely and that balls and shots hit, such as enemies and bumpers.

local events = require("lib.events")
local expect = require("lib.expect")

local things = {}

local MOST_THINGS = 200

local place, size, speed = expect.number(-10000, 10000), expect.number(1, 10000), expect.number(-200, 200)
local FIELDS = {
  x = place,
  y = place,
  width = size,
  height = size,
  dx = speed,
  dy = speed,
  hits = expect.optional(expect.whole(1, 1000000)),
  points = expect.number(-1000000, 1000000),
  colour = expect.named_colour,
}

---@param thing Thing
---@return integer?
local function index_of(thing)
  for index, other in ipairs(state.field.things) do
    if other == thing then return index end
  end
end

---Whether it is still in the field.
---@param thing Thing
---@return boolean
function things.stands(thing) return index_of(thing) ~= nil end

events.prepare("add_thing", function(e)
  e.width, e.height = e.width or state.field.brick_width, e.height or state.field.brick_height
  e.dx, e.dy, e.points, e.colour = e.dx or 0, e.dy or 0, e.points or 0, e.colour or "purple"
  if e.hits == nil then e.hits = 1 end
  if #state.field.things >= MOST_THINGS then e.cancel = true end
end)

events.command("add_thing", function(e)
  local thing = { kind = e.kind, must_break = e.must_break, roams = e.roams }
  for name, check in pairs(FIELDS) do
    check(e[name], ('e.%s in the event "add_thing"'):format(name))
    thing[name] = e[name]
  end
  e.thing = thing
  table.insert(state.field.things, thing)
end)

events.command("remove_thing", function(e)
  local index = index_of(e.thing)
  if index then table.remove(state.field.things, index) end
end)

events.prepare("hit_thing", function(e) e.damage = e.damage or 1 end)

events.command("hit_thing", function(e)
  local thing = e.thing
  if not things.stands(thing) then return end
  thing.struck = run.tick
  if not thing.hits then return end
  thing.hits = math.max(0, thing.hits - e.damage)
  if thing.hits > 0 or emit("remove_thing", { thing = thing }).cancel then return end
  emit("score", { points = thing.points, reason = "thing", x = thing.x, y = thing.y, player = e.player })
  events.offer("thing_broken", { thing = thing, by = e.by, player = e.player })
end)

---The first thing in the way of a shot that has risen to `y` from `from`.
---@param x number
---@param y number
---@param from number
---@return Thing?
function things.in_line_of_fire(x, y, from)
  for _, thing in ipairs(state.field.things) do
    local is_level = y <= thing.y + thing.height / 2 and from >= thing.y - thing.height / 2
    if is_level and math.abs(x - thing.x) <= thing.width / 2 then return thing end
  end
end

---Its speed along one axis, turned round where it has reached an edge of the field.
---@param at number
---@param step number
---@param half number of its size
---@param room number
---@return number
local function kept_inside(at, step, half, room)
  local is_leaving = step < 0 and at <= half or step > 0 and at >= room - half
  return is_leaving and -step or step
end

---@param thing Thing
---@return boolean
local function has_left(thing)
  local area, half_width, half_height = state.field, thing.width / 2, thing.height / 2
  local is_across = thing.dx < 0 and thing.x < -half_width or thing.dx > 0 and thing.x > area.width + half_width
  return is_across or thing.dy < 0 and thing.y < -half_height or thing.dy > 0 and thing.y > area.height + half_height
end

function things.update()
  if #state.field.things == 0 then return end
  for _, thing in ipairs { table.unpack(state.field.things) } do
    thing.x, thing.y = thing.x + thing.dx, thing.y + thing.dy
    if not thing.roams then
      thing.dx = kept_inside(thing.x, thing.dx, thing.width / 2, state.field.width)
      thing.dy = kept_inside(thing.y, thing.dy, thing.height / 2, state.field.height)
    elseif has_left(thing) then
      emit("remove_thing", { thing = thing })
    end
  end
end

return things
