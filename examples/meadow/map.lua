-- `state.map` is the lines of map.txt, less the coins that have been taken.

local cells = require("lib.grid_editor.cells")

local map = {}

map.TILE = 16

local SOLID = { ["="] = true, ["#"] = true, X = true }

---@return integer? column, integer? row
function map.find(tile)
  for row, line in ipairs(state.map) do
    local column = line:find(tile, 1, true)
    if column then return column, row end
  end
end

function map.load()
  state.map = {}
  for line in assets.read("map.txt"):gmatch("%S+") do
    table.insert(state.map, line)
  end
  if not map.find("@") then error("map.txt:1: the map needs an @ to start at", 0) end
end

function map.get(column, row) return cells.get(state.map, column, row) end

function map.set(column, row, tile) cells.set(state.map, column, row, tile) end

---The map's sides are walls.
function map.is_solid(column, row) return column < 1 or column > #state.map[1] or SOLID[map.get(column, row)] end

return map
