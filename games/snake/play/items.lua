-- Everything on the field that is not a snake: putting it there, moving it and taking it away.

local Map = require("play.map")
local ask = require("play.ask")
local creatures = require("play.creatures")
local events = require("lib.events")
local field = require("play.field")
local maze_items = require("maze_items")

local items = {}

local FAIR_WARNING = 4 -- no hazard appears within this many steps of a head

---Whether a wall or a portal could stand here without closing a passage or making a dead end:
---only the wall that it extends may touch it.
---@param map Map
---@param place integer
---@param extended Cell?
---@return boolean
local function has_room(map, place, extended)
  for row = -map.stride, map.stride, map.stride do
    for near = place + row - 1, place + row + 1 do
      if (map.walls[near] or map.warps[near]) and not (extended and near == map:place(extended)) then return false end
    end
  end
  return true
end

---@param map Map
---@param place integer
---@param kind ItemKind
---@param beside Cell?
---@return boolean
local function suits(map, place, kind, beside)
  if beside and field.distance(map:cell(place), beside) ~= 1 then return false end
  if field.is_edible(kind) and not field.is_harmful(kind) then return true end
  if field.is_near_a_head(map:cell(place), FAIR_WARNING) then return false end
  return field.is_edible(kind) or has_room(map, place, beside)
end

---Draws lots among the cells that are left, so a nearly full field takes no longer than an empty one.
---@param name string
---@param beside Cell?
---@return Cell?
local function choose_cell(name, beside)
  local map, dice = Map.survey(), random("place " .. name)
  local places = map:open_places()
  while #places > 0 do
    local place = table.remove(places, dice:int(#places))
    if suits(map, place, rules.items[name], beside) then return map:cell(place) end
  end
end

---@param name string
---@param cell Cell
---@return Item
local function add(name, cell)
  -- All items have the same fields, or a reload would lend one's to another.
  local item = { kind = name, x = math.floor(cell.x), y = math.floor(cell.y), born = run.tick, pair = false, timer = 0 }
  local seconds = rules.items[name].seconds
  if seconds then item.timer = timer.after(seconds, "remove", { item = item }) end
  if rules.items[name].pushable then item.home = { x = item.x, y = item.y } end
  creatures.schedule(item)
  table.insert(state.items, item)
  return item
end

---Takes an item away without asking, and its twin if it has one.
---@param item Item
function items.discard(item)
  for index = #state.items, 1, -1 do
    local other = state.items[index]
    if other == item or (item.pair and other.pair == item.pair) then
      timer.cancel(other.timer)
      table.remove(state.items, index)
    end
  end
end

---@return integer pair the lowest number that no portals have
local function unused_pair()
  local used, pair = {}, 1
  for _, item in ipairs(state.items) do
    if item.pair then used[item.pair] = true end
  end
  while used[pair] do
    pair = pair + 1
  end
  return pair
end

---@param portal Item
---@return Item? portal nil if there was no room for its other end
local function add_twin(portal)
  portal.pair = unused_pair()
  local cell = choose_cell(portal.kind)
  if not cell then return items.discard(portal) end
  add(portal.kind, cell).pair = portal.pair
  return portal
end

events.command("place", function(e)
  ask.check("place", e, { "kind" })
  local is_exact = e.x or e.y
  if is_exact then ask.check("place", e, { "x", "y" }) end
  local cell = is_exact and e or choose_cell(e.kind, e.beside)
  if not (cell and field.has_room_for(cell, rules.items[e.kind])) then return end
  e.item = add(e.kind, cell)
  if rules.items[e.kind].teleports then e.item = add_twin(e.item) end
end)

events.command("shift", function(e)
  ask.check("shift", e, { "item", "x", "y" })
  e.moved = field.has_room_for(e, field.kind_of(e.item))
  if not e.moved then return end
  local item = e.item
  item.from = { x = item.x, y = item.y, tick = run.tick }
  item.x, item.y = math.floor(e.x), math.floor(e.y)
end)

events.command("remove", function(e)
  ask.check("remove", e, { "item" })
  for _, item in ipairs(state.items) do
    if item == e.item then return items.discard(item) end
  end
end)

---Brings each kind up to its `count`.
function items.restock()
  local stock, strays = {}, {}
  for _, item in ipairs(state.items) do
    stock[item.kind] = (stock[item.kind] or 0) + 1
    if not rules.items[item.kind] then table.insert(strays, item) end
  end
  for _, item in ipairs(strays) do
    items.discard(item)
  end
  for name, kind in pairs(rules.items) do
    for _ = (stock[name] or 0) + 1, kind.count or 0, kind.teleports and 2 or 1 do
      if not emit("place", { kind = name }).item then break end
    end
  end
end

---Whether no food is left, and no room for more.
---@return boolean
function items.has_run_out()
  for _, item in ipairs(state.items) do
    if item.kind == "food" then return false end
  end
  return #Map.survey():open_places() == 0
end

---Empties the field, and builds what a level has drawn on it.
---@param rows string[]
function items.lay_out(rows)
  for _, item in ipairs(state.items) do
    timer.cancel(item.timer)
  end
  state.items = {}
  for y, row in ipairs(rows) do
    for x = 1, #row do
      local mark = row:sub(x, x)
      local meaning = maze_items.MARKS[mark]
      if meaning then add(meaning.kind, { x = x, y = y }).heading = meaning.heading end
      if mark:match("%d") then add("portal", { x = x, y = y }).pair = tonumber(mark, 10) end
    end
  end
end

return items
