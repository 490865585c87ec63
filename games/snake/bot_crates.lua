-- Which crate the bot should push, and which way, when all the food is out of its reach.

local field = require("play.field")

local bot_crates = {}

---One step of a crate.
---@class Push
---@field from integer the place where the head must be
---@field way integer an index of `Map.offsets`

---@param map Map
---@param place integer
---@return ItemKind
local function kind_at(map, place) return map.items[place] and field.kind_of(map.items[place]) or {} end

---The pushes for which a head has somewhere to stand.
---@param map Map
---@param crate integer
---@param is_reached table<integer, boolean>
---@return Push[]
local function pushes_of(map, crate, is_reached)
  local pushes = {}
  for way, offset in ipairs(map.offsets) do
    if is_reached[crate - offset] then table.insert(pushes, { from = crate - offset, way = way }) end
  end
  return pushes
end

---Whether there is ground beyond a place that the snake can't yet get to.
---@param map Map
---@param place integer
---@param offset integer
---@param is_reached table<integer, boolean>
---@return boolean
local function leads_on(map, place, offset, is_reached)
  local beyond = map:step(place, offset)
  return beyond ~= nil and not is_reached[beyond]
end

---The first of the fewest pushes that make this crate a bridge to somewhere new.
---@param map Map
---@param crate integer
---@param is_reached table<integer, boolean>
---@return Push?
local function push_to_water(map, crate, is_reached)
  local queue, first_push = { crate }, {}
  local can_stand = setmetatable({ [crate] = true }, { __index = is_reached }) -- once the crate has moved
  for _, place in ipairs(queue) do
    for _, push in ipairs(pushes_of(map, place, can_stand)) do
      local offset = map.offsets[push.way]
      local to, first = place + offset, first_push[place] or push
      if kind_at(map, to).bridged_by and leads_on(map, to, offset, is_reached) then return first end
      if is_reached[to] and not (map.items[to] or first_push[to]) then
        queue[#queue + 1], first_push[to] = to, first
      end
    end
  end
end

---A push that clears a passage which this crate blocks.
---@param map Map
---@param crate integer
---@param is_reached table<integer, boolean>
---@return Push?
local function push_aside(map, crate, is_reached)
  for _, offset in ipairs(map.offsets) do
    if leads_on(map, crate, offset, is_reached) then return pushes_of(map, crate, is_reached)[1] end
  end
end

---A crate that is of no use where it stands is pushed until it breaks, and so comes back.
---@param map Map
---@param crate integer
---@param is_reached table<integer, boolean>
---@return Push?
local function push_anywhere(map, crate, is_reached) return pushes_of(map, crate, is_reached)[1] end

---@param map Map
---@return integer[] places
function bot_crates.find(map)
  local crates = {}
  for _, item in ipairs(state.items) do
    if field.kind_of(item).pushable then table.insert(crates, map:place(item)) end
  end
  return crates
end

---@param map Map
---@param head integer
---@param crates integer[]
---@return Push? push nil while there is something to eat within reach
function bot_crates.next_push(map, head, crates)
  local is_reached = {}
  for _, place in ipairs((map:flood(head))) do
    if map.items[place] then return nil end
    is_reached[place] = true
  end
  for _, plan in ipairs { push_aside, push_to_water, push_anywhere } do
    for _, crate in ipairs(crates) do
      local push = plan(map, crate, is_reached)
      if push then return push end
    end
  end
end

return bot_crates
