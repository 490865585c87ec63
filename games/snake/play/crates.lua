-- A head pushes a crate ahead of it. In water the crate becomes a bridge, and against anything else it
-- breaks. While there is water, a lost crate comes back where it began, so no maze can be spoilt.

local field = require("play.field")

local crates = {}

---@return boolean
local function is_there_water()
  for _, item in ipairs(state.items) do
    if field.kind_of(item).bridged_by then return true end
  end
  return false
end

---@param crate Item
---@param how "smashed"|"sunk"
---@param place Cell where it happens
---@return boolean is_gone
local function lose(crate, how, place)
  if emit("remove", { item = crate }).cancel then return false end
  local home, seconds = crate.home, field.kind_of(crate).return_seconds
  if home and seconds then
    timer.after(seconds, "crate_returns", { kind = crate.kind, x = home.x, y = home.y, round = state.round })
  end
  crate.x, crate.y = place.x, place.y
  emit("maze_changed", { item = crate, how = how })
  return true
end

---@param crate Item
---@param water Item
---@return boolean is_gone
local function sink(crate, water)
  if not lose(crate, "sunk", water) then return false end
  if emit("remove", { item = water }).cancel then return true end
  emit("place", { kind = field.kind_of(water).bridged_by, x = water.x, y = water.y })
  return true
end

---A head has come up against something solid.
---@param item Item
---@param direction Direction
---@return boolean has_given_way
function crates.push(item, direction)
  if not field.kind_of(item).pushable then return false end
  local to = field.ahead(item, direction)
  local beyond = field.item_at(to)
  if beyond and field.kind_of(beyond).bridged_by then return sink(item, beyond) end
  if not emit("shift", { item = item, x = to.x, y = to.y }).moved then return lose(item, "smashed", item) end
  emit("maze_changed", { item = item, how = "pushed" })
  return true
end

on("crate_returns", function(e)
  if e.round ~= state.round or not (state.playing and rules.items[e.kind] and is_there_water()) then return end
  local crate = emit("place", { kind = e.kind, x = e.x, y = e.y }).item
  if not crate then timer.after(0.5, "crate_returns", e) end
end)

return crates
