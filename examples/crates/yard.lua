-- The rules. A level's `rows` have the walls and marks, and its `things` the crates and the porter.

local cells = require("lib.grid_editor.cells")

local yard = {}

function yard.empty()
  local wall, floor = ("#"):rep(10), "#" .. ("."):rep(8) .. "#"
  return { title = "My yard", par = 20, rows = { wall, floor, floor, floor, floor, floor, wall } }
end

---@return integer
local function count(rows, id) return select(2, table.concat(rows):gsub(id, "")) end

---The ground beneath each of the things whose id is in `ids`, as one string.
---@return string
local function ground_under(rows, things, ids)
  local ground, placed, found = table.concat(rows), table.concat(things), ""
  for place = 1, #placed do
    if ids:find(placed:sub(place, place), 1, true) then found = found .. ground:sub(place, place) end
  end
  return found
end

---@return string? why it can't be played
function yard.problem(level)
  local crates, marks = count(level.things, "o"), count(level.rows, "x")
  if count(level.things, "@") ~= 1 then return "A yard needs one porter." end
  if crates == 0 or crates ~= marks then return "A yard needs crates, and a mark for each." end
  if ground_under(level.rows, level.things, "o@"):find("#") then return "Something stands in a wall." end
end

function yard.start(level)
  state.yard = { level = level, things = { table.unpack(level.things) }, steps = 0 }
  for row, line in ipairs(level.things) do
    if line:find("@") then
      state.yard.column, state.yard.row = line:find("@"), row
    end
  end
end

---What is in the way at a cell: "#", "o", or nil.
---@return string?
local function obstacle(column, row)
  if (cells.get(state.yard.level.rows, column, row) or "#") == "#" then return "#" end
  return cells.get(state.yard.things, column, row) == "o" and "o" or nil
end

---@return boolean has_moved
function yard.step(dx, dy)
  local now = state.yard
  local column, row = now.column + dx, now.row + dy
  local ahead = obstacle(column, row)
  if ahead == "#" or ahead and obstacle(column + dx, row + dy) then return false end
  if ahead then cells.set(now.things, column + dx, row + dy, "o") end
  cells.set(now.things, now.column, now.row, ".")
  cells.set(now.things, column, row, "@")
  now.column, now.row, now.steps = column, row, now.steps + 1
  return true
end

---@return boolean
function yard.is_cleared() return not ground_under(state.yard.level.rows, state.yard.things, "o"):find("[^x]") end

---@return integer
function yard.stars(level, steps) return steps <= level.par and 3 or steps <= 1.5 * level.par and 2 or 1 end

return yard
