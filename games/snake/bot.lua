-- The computer's snake, for the demo and the rivals. It takes the shortest way to something good,
-- provided that from there it could still catch up with its own tail: a snake that can follow its
-- tail is never trapped. Otherwise it plays for time.

local Map = require("play.map")
local bot_crates = require("bot_crates")
local field = require("play.field")

local bot = {}

local REACH = 2 -- how many steps of another snake it allows for
local ROOM_TO_CIRCLE = 2 -- times its length
local SAFETY = 1e5 -- in weighing a move, this is more than any room or distance
local WAYS = { up = 1, right = 2, down = 3, left = 4 } -- indexes of `Map.offsets`

---A snake as it is, or as it would be after some steps.
---@class Plan
---@field places integer[] head first
---@field way integer its heading
---@field growth number
---@field elapsed integer how many steps from now this is

---@param way integer
---@return integer
local function reverse(way) return (way + 1) % 4 + 1 end

---Spreads out from the head until `is_goal`. A body is in the way only until it has moved on.
---@param map Map
---@param plan Plan
---@param is_goal fun(place: integer, is_own_body: boolean): any
---@param risky table<integer, number>? more places to keep out of
---@return integer[]? ways the steps to the goal
---@return integer room how many places it reached
local function search(map, plan, is_goal, risky)
  local own, head, offsets, others = {}, plan.places[1], map.offsets, map.bodies
  Map.lay_body(own, plan.places, plan.growth)
  risky = risky or {}
  local queue, steps, way_in, parent = { head }, { [head] = 0 }, { [head] = plan.way }, {}
  for _, place in ipairs(queue) do
    local step, back = steps[place] + 1, reverse(way_in[place])
    for way = 1, 4 do
      local to = way ~= back and map:step(place, offsets[way])
      local is_clear = to and not steps[to] and (own[to] or 0) <= step and (others[to] or 0) <= step + plan.elapsed
      if to and is_clear and (risky[to] or 0) <= step then
        queue[#queue + 1], steps[to], way_in[to], parent[to] = to, step, way, place
        if is_goal(to, own[to] ~= nil) then
          local ways = {}
          for index = step, 1, -1 do
            ways[index], to = way_in[to], parent[to]
          end
          return ways, #queue
        end
      end
    end
  end
  return nil, #queue
end

---@param map Map
---@param plan Plan
---@param ways integer[]
---@return Plan
local function after(map, plan, ways)
  local places, place, length, growth = {}, plan.places[1], #plan.places, plan.growth
  for index, way in ipairs(ways) do
    place = assert(map:step(place, map.offsets[way]))
    places[#ways + 1 - index] = place
    if map.items[place] then
      local _, gain = field.worth(field.kind_of(map.items[place]))
      growth = growth + math.max(0, gain)
    end
    if growth >= 1 then
      length, growth = length + 1, growth - 1
    end
  end
  table.move(plan.places, 1, length - #ways, #ways + 1, places)
  return { places = table.move(places, 1, length, 1, {}), way = ways[#ways], growth = growth, elapsed = #ways }
end

---@param _ integer
---@param is_own_body boolean
---@return boolean
local function is_tail(_, is_own_body) return is_own_body end

---The field as one snake sees it: without its own body, and with what it had better avoid.
---@param snake Snake
---@return Map
---@return Plan
---@return table<integer, number> risky the step until which it enters a place only for want of a better
local function look(snake)
  local map, risky = Map.survey(), {}
  local plan = { places = map:places_of(snake), way = WAYS[snake.direction], growth = snake.growth, elapsed = 0 }
  for _, place in ipairs(plan.places) do
    map.bodies[place] = nil
  end
  for _, other in ipairs(state.snakes) do
    if other ~= snake and other.alive then
      -- It may eat or wait, and then its tail stays for another step.
      Map.lay_body(map.bodies, map:places_of(other), other.growth + 2)
      for _, offset in ipairs(map.offsets) do
        risky[map:step(map:place(other.body[1]), offset) or 0] = 2
      end
    end
  end
  for _, item in ipairs(state.items) do
    if field.is_harmful(field.kind_of(item)) then risky[map:place(item)] = math.huge end
  end
  return map, plan, risky
end

---@param map Map
---@param plan Plan
---@return integer[] ways those that do not crash at once, straight on first
local function open_ways(map, plan)
  local own, ways = {}, {}
  Map.lay_body(own, plan.places, plan.growth)
  for _, way in ipairs { plan.way, plan.way % 4 + 1, (plan.way + 2) % 4 + 1 } do
    local to = map:step(plan.places[1], map.offsets[way])
    if to and (own[to] or 0) <= 1 and not map.bodies[to] then table.insert(ways, way) end
  end
  return ways
end

---The places that other heads are close enough to take, so that no escape should count on them.
---@param map Map
---@param snake Snake
---@return table<integer, number>
local function contested_places(map, snake)
  local contested = {}
  local function spread(place, steps)
    for _, offset in ipairs(map.offsets) do
      local to = map:step(place, offset)
      if to and not map.bodies[to] then
        contested[to] = math.huge
        if steps > 1 then spread(to, steps - 1) end
      end
    end
  end
  for _, other in ipairs(state.snakes) do
    if other ~= snake and other.alive then spread(map:place(other.body[1]), REACH) end
  end
  return contested
end

---@param map Map
---@param plan Plan
---@param risky table<integer, number>
---@param contested table<integer, number>
---@return integer? way
local function way_to_food(map, plan, risky, contested)
  local ways = search(map, plan, function(place) return map.items[place] end, risky)
  if not ways then return nil end
  local fed = after(map, plan, ways)
  local escape, room = search(map, fed, is_tail, contested)
  -- Beyond a bridge its own body bars the way to its tail, but with room it can circle until that is over.
  local can_circle = state.level and #state.snakes == 1 and room > ROOM_TO_CIRCLE * (#fed.places + fed.growth)
  if escape or can_circle then return ways[1] end
end

---Takes the long way to its tail, which opens the field up, or failing that the most room.
---@param map Map
---@param plan Plan
---@param risky table<integer, number>
---@param contested table<integer, number>
---@return integer? way
local function way_to_survive(map, plan, risky, contested)
  local best, best_merit = nil, -math.huge
  for _, way in ipairs(open_ways(map, plan)) do
    local moved = after(map, plan, { way })
    local escape, room = search(map, moved, is_tail)
    -- The whim breaks a circuit that would never bring it nearer to the food.
    local whim = 4 * ((run.tick * 0.618 + way * 0.382) * run.tick % 1)
    local merit = escape and 2 * SAFETY + #escape + whim or room
    if escape and next(contested) and search(map, moved, is_tail, contested) then merit = merit + SAFETY end
    if risky[moved.places[1]] then merit = merit / 2 end
    if merit > best_merit then
      best, best_merit = way, merit
    end
  end
  return best
end

---Goes behind a crate and pushes it. From then on the map has no crates, since they all give way.
---@param map Map
---@param plan Plan
---@param contested table<integer, number>
---@return integer? way
local function way_to_a_crate(map, plan, contested)
  local crates, head = bot_crates.find(map), plan.places[1]
  local push = #crates > 0 and bot_crates.next_push(map, head, crates)
  local ways = push and (push.from == head and {} or search(map, plan, function(place) return place == push.from end))
  for _, crate in ipairs(crates) do
    map.walls[crate], map.items[crate] = nil, nil
  end
  if not (push and ways) then return nil end
  table.insert(ways, push.way)
  if search(map, after(map, plan, ways), is_tail, contested) then return ways[1] end
end

---Changes nothing, so that a demo can call it.
---@param snake Snake
---@return Direction
function bot.choose(snake)
  local map, plan, risky = look(snake)
  local contested = contested_places(map, snake)
  local way = way_to_food(map, plan, risky, contested)
    or way_to_a_crate(map, plan, contested)
    or way_to_survive(map, plan, risky, contested)
  return field.DIRECTION_NAMES[way or plan.way]
end

---Straight on, unless something is right in front.
---@param snake Snake
---@return Direction
local function daydream(snake)
  local map, plan = look(snake)
  return field.DIRECTION_NAMES[open_ways(map, plan)[1] or plan.way]
end

---@param movers Snake[] those about to step
function bot.steer_rivals(movers)
  for _, snake in ipairs(movers) do
    if snake.rival then
      local think = random("rivals"):float() < rules.rival_skill and bot.choose or daydream
      local direction = think(snake)
      if direction ~= snake.direction then emit("turn", { player = snake.player, direction = direction }) end
    end
  end
end

return bot
