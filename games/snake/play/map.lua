-- The field as it is just now, in a form that is quick to search. Each cell is one number, its
-- `place`, and a border of places goes round the field, so that a step is one addition.

local field = require("play.field")

---@class Map
---@field stride integer the places in one row
---@field offsets integer[] what a step adds, in the order of `field.DIRECTION_NAMES`
---@field walls table<integer, boolean>
---@field warps table<integer, integer> a step into one of these places goes on from another
---@field items table<integer, Item>
---@field bodies table<integer, number> the step on which a snake's cell can first be entered
local Map = {}
Map.__index = Map

---@param cell Cell
---@return integer
function Map:place(cell) return cell.y * self.stride + cell.x end

---@param place integer
---@return Cell
function Map:cell(place) return { x = place % self.stride, y = place // self.stride } end

---@param place integer
---@param offset integer
---@return integer? place nil where a wall is in the way
function Map:step(place, offset)
  place = place + offset
  local jumps = 0
  while self.warps[place] do
    place, jumps = self.warps[place] + offset, jumps + 1
    if jumps > field.LARGEST then return nil end
  end
  if not self.walls[place] then return place end
end

---Notes when each of a body's places comes free.
---@param bodies table<integer, number>
---@param places integer[] head first
---@param growth number
function Map.lay_body(bodies, places, growth)
  local wait = #places + math.max(0, growth) + (rules.tail_is_free and 1 or 2)
  for index = #places, 1, -1 do
    bodies[places[index]] = wait - index
  end
end

---@param snake Snake
---@return integer[] places head first
function Map:places_of(snake)
  local places, stride = {}, self.stride
  for index = 1, #snake.body do
    local segment = snake.body[index]
    places[index] = segment.y * stride + segment.x
  end
  return places
end

---An edge that wraps works like a portal to the opposite edge.
---@param one integer
---@param other integer
function Map:add_edges(one, other)
  if field.wraps() then
    self.warps[one], self.warps[other] = other, one
  else
    self.walls[one], self.walls[other] = true, true
  end
end

---@return Map
function Map.survey()
  local stride = state.width + 2
  local map = { stride = stride, offsets = { -stride, 1, stride, -1 }, walls = {}, warps = {}, items = {}, bodies = {} }
  setmetatable(map, Map)
  for x = 1, state.width do
    map:add_edges(x, (state.height + 1) * stride + x)
  end
  for y = 1, state.height do
    map:add_edges(y * stride, y * stride + state.width + 1)
  end
  for _, item in ipairs(state.items) do
    local place, kind = map:place(item), field.kind_of(item)
    if not kind.shares then map.items[place] = item end
    map.walls[place] = map.walls[place] or kind.solid
    if kind.teleports then map.warps[place] = map:place(field.twin_of(item)) end
  end
  for _, snake in ipairs(state.snakes) do
    if snake.alive then Map.lay_body(map.bodies, map:places_of(snake), snake.growth) end
  end
  return map
end

---Walls up `place` if it is a dead end, and then the passage that led to it.
---@param place integer
function Map:close_dead_end(place)
  local exits, exit = 0, nil
  for _, offset in ipairs(self.offsets) do
    local beyond = self:step(place, offset)
    if beyond then
      exits, exit = exits + 1, beyond
      if exits > 1 then return end
    end
  end
  self.walls[place] = true
  if exit then return self:close_dead_end(exit) end
end

---@param start integer
---@return integer[] reached every place that steps lead to, nearest first
---@return integer[] tips those with only one way out
function Map:flood(start)
  local reached, tips, seen = { start }, {}, { [start] = true }
  local offsets, walls, warps, count = self.offsets, self.walls, self.warps, 1
  for _, place in ipairs(reached) do
    local exits = 0
    for way = 1, 4 do
      ---@type integer?
      local beyond = place + offsets[way]
      if walls[beyond] or warps[beyond] then beyond = self:step(place, offsets[way]) end
      if beyond then
        exits = exits + 1
        if not seen[beyond] then
          count = count + 1
          reached[count], seen[beyond] = beyond, true
        end
      end
    end
    if exits <= 1 then table.insert(tips, place) end
  end
  return reached, tips
end

---The empty places that a snake can reach, leaving out dead ends while there are others. It uses
---the map up.
---@return integer[]
function Map:open_places()
  local first = state.snakes[1]
  local reached, tips = self:flood(self:place(first.body[1] or first.home))
  for _, place in ipairs(tips) do
    self:close_dead_end(place)
  end
  local open, dead_ends, items, bodies, walls = {}, {}, self.items, self.bodies, self.walls
  for index = 1, #reached do
    local place = reached[index]
    local list = walls[place] and dead_ends or open
    if not (items[place] or bodies[place]) then list[#list + 1] = place end
  end
  return #open > 0 and open or dead_ends
end

return Map
