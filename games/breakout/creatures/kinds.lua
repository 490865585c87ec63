-- Moving bricks and enemies, which become `rules.creatures`. docs/breakout.md lists their fields.
-- `path` says where one is when it is so many seconds old. `act` runs `every` so many seconds.

local art = require("art.enemies")
local creatures = require("creatures.life")
local feedback = require("draw.feedback")

local kinds = {}

local sin, cos = math.sin, math.cos

---Along its row, out at one side and in at the other.
---@param speed number pixels a second
---@return Path
local function belt(speed)
  return function(brick, seconds)
    local lap = state.field.width + brick.width
    return (brick.home_x + brick.width / 2 + speed * seconds) % lap - brick.width / 2, brick.home_y
  end
end

---The bumper that is nearest to where a brick began, or else a point beside that place.
---@param brick Thing
local function find_hub(brick)
  local nearest = math.huge
  brick.hub_x, brick.hub_y = brick.home_x + 30, brick.home_y
  for _, other in ipairs(state.field.things) do
    local distance = math.abs(other.x - brick.home_x) + math.abs(other.y - brick.home_y)
    if other.kind == "bumper" and distance < nearest then
      nearest, brick.hub_x, brick.hub_y = distance, other.x, other.y
    end
  end
end

---Round its hub, in an oval that is twice as wide as it is high.
---@type Path
local function wheel(brick, seconds)
  local across, down = (brick.home_x - brick.hub_x) / 2, brick.home_y - brick.hub_y
  local turn_cos, turn_sin = cos(seconds * 0.6), sin(seconds * 0.6)
  return brick.hub_x + 2 * (across * turn_cos - down * turn_sin), brick.hub_y + across * turn_sin + down * turn_cos
end

---To and fro about its home, by so many pixels, at so many radians a second.
---@return Path
local function sway(reach_x, pace_x, reach_y, pace_y)
  return function(thing, seconds)
    local way = thing.home_x < state.field.width / 2 and 1 or -1
    return thing.home_x + way * reach_x * sin(seconds * pace_x), thing.home_y + reach_y * sin(seconds * pace_y)
  end
end

kinds.belt_left = { letter = "<", title = "Belt, to the left", points = 200, path = belt(-42), wraps = true }
kinds.belt_right = { letter = ">", title = "Belt, to the right", points = 200, path = belt(42), wraps = true }
kinds.wheel = { letter = "o", title = "Circles a bumper", points = 200, path = wheel, begin = find_hub }
kinds.shuttle = { letter = "=", title = "Shuttle", hits = false, width = 63, path = sway(105, 0.9, 0, 0) }

kinds.bumper = { letter = "O", title = "Bumper", hits = false, width = 28, height = 28, pictures = art.bumper }

kinds.bee = {
  letter = "B",
  title = "Bee",
  pictures = art.bee,
  width = 28,
  height = 22,
  colour = "yellow",
  points = 300,
  path = sway(64, 1.1, 16, 2.2),
}

kinds.jellyfish = {
  letter = "S",
  title = "Jellyfish, which splits",
  pictures = art.jellyfish,
  width = 28,
  height = 24,
  colour = "#ffa3cf",
  points = 300,
  path = sway(20, 0.5, 26, 1.3),
  dies = function(jellyfish)
    creatures.add("fry", jellyfish.x - 22, jellyfish.y)
    creatures.add("fry", jellyfish.x + 22, jellyfish.y)
  end,
}

kinds.fry = {
  title = "Young jellyfish",
  pictures = art.jellyfish,
  width = 14,
  height = 14,
  colour = "#ffa3cf",
  points = 500,
  is_spare = true,
  path = sway(46, 1.4, 12, 2.6),
}

kinds.imp = {
  letter = "D",
  title = "Imp, which explodes",
  pictures = art.imp,
  width = 32,
  height = 22,
  colour = "red",
  points = 400,
  path = sway(84, 0.8, 10, 3.2),
  every = 9,
  act = function(imp) creatures.throw("fireball", imp) end,
  dies = function(imp)
    local column, row = creatures.cell_at(imp.x, imp.y)
    emit("explode", { column = column, row = row })
  end,
}

kinds.penguin = {
  letter = "P",
  title = "Penguin, which throws ice",
  pictures = art.penguin,
  width = 28,
  height = 24,
  colour = "blue",
  hits = 2,
  points = 500,
  path = sway(110, 0.9, 0, 0),
  every = 7,
  act = function(penguin) creatures.throw("icicle", penguin) end,
}

kinds.saucer = {
  letter = "U",
  title = "Saucer, which builds",
  pictures = art.saucer,
  width = 36,
  height = 20,
  colour = "green",
  hits = 2,
  points = 600,
  path = sway(120, 0.6, 12, 1.8),
  every = 4,
  act = function(saucer)
    local column, row = creatures.cell_at(saucer.x, saucer.y)
    if saucer.acts <= 5 then emit("place", { column = column, row = row + 1, kind = "F", grown = true }) end
  end,
  dies = function(saucer) feedback.fire(saucer.x, saucer.y, 26) end,
}

return kinds
