-- Where everything stands on a page of the map.

local menu = require("lib.menu")
local worlds = require("worlds")

local layout = {}

layout.ARROWS = { menu.box(6, 146, 22, 40), menu.box(612, 146, 22, 40) }
layout.CARD = menu.box(110, 264, 420, 72)
layout.PLAY = menu.box(446, 287, 74, 26)
layout.FORK = 2 -- the way to the secret level leaves the road at this stop

local LEFT, RIGHT, SIZE, BOSS_SIZE = 76, 536, 44, 84

---@class MapSpot: Box
---@field index integer the stop's
---@field middle_x number
---@field middle_y number

---A box for each stop of a world, in their order. The road winds differently in each world.
---@param world integer
---@return MapSpot[]
function layout.spots(world)
  local spots, on_road = {}, #rules.adventure.worlds[world].pars - 1
  for index, stop in ipairs(worlds.stops()) do
    if stop.world == world then
      local x = LEFT + (RIGHT - LEFT) * (stop.place - 1) // (on_road - 1)
      local y = 190 + 30 * math.sin(stop.place * 1.9 + world * 2.2) // 1
      if stop.is_boss then y = 166 end
      if stop.is_secret then
        x, y = 262, 92
      end
      local size = stop.is_boss and BOSS_SIZE or SIZE
      local spot = menu.box(x - size / 2, y - size / 2, size, size)
      spot.index, spot.middle_x, spot.middle_y = index, x, y
      table.insert(spots, spot)
    end
  end
  return spots
end

return layout
