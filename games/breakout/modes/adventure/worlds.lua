-- The adventure's levels, the way from each to the next, and which are open.

local attempts = require("menus.attempts")
local bonuses = require("play.bonuses")
local expect = require("lib.expect")
local level_file = require("play.level_file")
local scenery = require("art.scenery")

local worlds = {}

local GROUP = "adventure" -- where the bests are saved

---@class Stop
---@field level Level
---@field world integer
---@field place integer in that world
---@field par integer
---@field key string
---@field is_boss boolean
---@field is_secret boolean
---@field before integer? the stop that must be cleared first
---@field after integer?

---@type Stop[]
local stops = {}

expect.rules {
  adventure = {
    worlds = expect.list {
      title = expect.text,
      scenery = expect.one_of(scenery.NAMES),
      pars = expect.list(expect.whole(1, 3600), 3),
    },
    secret_stars = expect.whole(0, 1000),
  },
}

---@param world { scenery: string, pars: integer[] }
---@return Level[]
local function read_levels(world)
  local file = "worlds/" .. world.scenery
  local levels = level_file.parse(
    assets.read(file),
    file,
    function(letter) return rules.bricks[letter] end,
    bonuses.name_of
  )
  if #levels ~= #world.pars then
    error(("rules.adventure has %d pars for %s, which has %d levels"):format(#world.pars, file, #levels), 0)
  end
  return levels
end

-- In each world the last level but one is the boss, from which the road goes on. The last is the secret.
on("setup", function()
  local last_on_road
  for number, world in ipairs(rules.adventure.worlds) do
    local levels = read_levels(world)
    for place, level in ipairs(levels) do
      local stop = { level = level, world = number, place = place, par = world.pars[place] }
      stop.key, stop.is_boss, stop.is_secret = world.scenery .. " " .. place, place == #levels - 1, place == #levels
      table.insert(stops, stop)
      if not stop.is_secret then
        if last_on_road then stops[last_on_road].after = #stops end
        stop.before, last_on_road = last_on_road, #stops
      end
    end
  end
end, math.huge)

---@return Stop[]
function worlds.stops() return stops end

---@return table<string, LevelBest>
function worlds.bests() return attempts.bests(GROUP) end

---@param bests table<string, LevelBest>
---@param world integer? all of them, unless given
---@return integer earned
---@return integer possible
function worlds.stars(bests, world)
  local earned, possible = 0, 0
  for _, stop in ipairs(stops) do
    if stop.world == (world or stop.world) then
      earned, possible = earned + attempts.stars(bests[stop.key]), possible + 3
    end
  end
  return earned, possible
end

---@param bests table<string, LevelBest>
---@param stop Stop
---@return boolean
function worlds.is_open(bests, stop)
  if stop.is_secret then return worlds.stars(bests, stop.world) >= rules.adventure.secret_stars end
  return not stop.before or bests[stops[stop.before].key] ~= nil
end

---The first stop on the road that has not been cleared, or else the last.
---@return integer
function worlds.frontier()
  local bests, index = worlds.bests(), 1
  while bests[stops[index].key] and stops[index].after do
    index = assert(stops[index].after)
  end
  return index
end

---@param index integer
---@return Challenge
function worlds.challenge(index)
  local stop = stops[index]
  return {
    level = stop.level,
    number = index,
    index = index,
    label = stop.world .. "-" .. stop.place,
    par = stop.par,
    scenery = rules.adventure.worlds[stop.world].scenery,
    group = GROUP,
    key = stop.key,
  }
end

return worlds
