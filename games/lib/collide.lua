-- Whether things touch, and moving them without passing through each other.
--
-- A shape is any table with these fields, so a game's own ships and bullets will do:
--
--   a box      { x, y, width, height }   with x, y at its top left
--   a circle   { x, y, radius }          with x, y at its middle
--   a point    { x, y }
--
-- Shapes that only meet at an edge don't overlap.

local collide = {}

---@class CollisionShape
---@field x number
---@field y number
---@field width number?
---@field height number?
---@field radius number?

-- Sums of fractions are slightly off, so a box that was put against a wall may be this far into it.
local SLACK = 1e-9

---Shrinks `a` to a point and grows `b` by as much, which makes `b` a box with rounded corners.
---@param a CollisionShape
---@param b CollisionShape
---@return number x, number y the point, from the middle of that box
---@return number across, number down, number radius half the box's size, and how far it is rounded out
local function reduce(a, b)
  local a_across, a_down = (a.width or 0) / 2, (a.height or 0) / 2
  local b_across, b_down = (b.width or 0) / 2, (b.height or 0) / 2
  local x, y = a.x + a_across - b.x - b_across, a.y + a_down - b.y - b_down
  return x, y, a_across + b_across, a_down + b_down, (a.radius or 0) + (b.radius or 0)
end

---@param number number
---@return integer
local function sign(number) return number < 0 and -1 or 1 end

---The shortest move that takes `a` out of `b`, or nil if it isn't in it.
---@param a CollisionShape
---@param b CollisionShape
---@return number? dx, number? dy
function collide.push_out(a, b)
  local x, y, across, down, radius = reduce(a, b)
  local gap_x, gap_y = math.abs(x) - across, math.abs(y) - down
  if math.max(gap_x, gap_y) >= radius - SLACK then return nil end
  if gap_x > 0 and gap_y > 0 then
    local distance = math.sqrt(gap_x * gap_x + gap_y * gap_y)
    if distance >= radius - SLACK then return nil end
    return sign(x) * gap_x * (radius / distance - 1), sign(y) * gap_y * (radius / distance - 1)
  end
  if gap_x > gap_y then return sign(x) * (radius - gap_x), 0 end
  return 0, sign(y) * (radius - gap_y)
end

---@param a CollisionShape
---@param b CollisionShape
---@return boolean
function collide.overlap(a, b) return collide.push_out(a, b) ~= nil end

---When a point that moves along one axis comes within `reach` of 0, and when it leaves.
---@return number enters, number leaves
local function passing(position, speed, reach)
  if speed ~= 0 then return (-sign(speed) * reach - position) / speed, (sign(speed) * reach - position) / speed end
  if math.abs(position) < reach - SLACK then return -math.huge, math.huge end
  return math.huge, -math.huge
end

---When a moving point meets a circle about 0, 0, and which way the circle faces there.
---@return number? share, number? normal_x, number? normal_y
local function meet_circle(x, y, dx, dy, radius)
  local speed, approach = dx * dx + dy * dy, -(x * dx + y * dy)
  local room = approach * approach - speed * (x * x + y * y - radius * radius)
  if approach <= 0 or room <= 0 then return nil end
  local share = math.max(0, (approach - math.sqrt(room)) / speed)
  if share > 1 then return nil end
  return share, (x + dx * share) / radius, (y + dy * share) / radius
end

---Finds where `a`, moving by `dx, dy`, first meets `b`, however fast it goes. It gives nil if it never
---does, and a share of 0 if they overlap already.
---@param a CollisionShape
---@param dx number
---@param dy number
---@param b CollisionShape
---@return number? share how much of the move comes first, from 0 to 1
---@return number? normal_x, number? normal_y the way that `b` faces there, with a length of 1
function collide.sweep(a, dx, dy, b)
  local out_x, out_y = collide.push_out(a, b)
  if out_x and out_y then
    local depth = math.sqrt(out_x * out_x + out_y * out_y)
    return 0, out_x / depth, out_y / depth
  end
  local x, y, across, down, radius = reduce(a, b)
  local enters_x, leaves_x = passing(x, dx, across + radius)
  local enters_y, leaves_y = passing(y, dy, down + radius)
  local share = math.max(0, enters_x, enters_y)
  if share > 1 or share >= math.min(leaves_x, leaves_y) - SLACK then return nil end
  local at_x, at_y = x + dx * share, y + dy * share
  if radius > 0 and math.abs(at_x) >= across and math.abs(at_y) >= down then
    return meet_circle(x - sign(at_x) * across, y - sign(at_y) * down, dx, dy, radius)
  end
  if enters_x > enters_y then return share, -sign(dx), 0 end
  return share, 0, -sign(dy)
end

-- Tile maps. Cells are `size` pixels square, and the one at 0, 0 is column 1 of row 1 ------------------

---The first and last cell that a stretch of one axis lies over.
---@return integer, integer
local function cells_under(start, length, size)
  local first = math.floor((start + SLACK) / size) + 1
  return first, math.max(first, math.ceil((start + length - SLACK) / size))
end

---The cells that a box lies over, row by row.
---@param box CollisionShape
---@param size number
---@return { column: integer, row: integer }[]
function collide.cells(box, size)
  local left, right = cells_under(box.x, box.width or 0, size)
  local top, bottom = cells_under(box.y, box.height or 0, size)
  local cells = {}
  for row = top, bottom do
    for column = left, right do
      table.insert(cells, { column = column, row = row })
    end
  end
  return cells
end

---Moves a stretch along its axis, up to the first line of cells that is blocked.
---@param is_blocked fun(line: integer): boolean
---@return number start, integer side
local function slide(start, length, by, size, is_blocked)
  local first, last = cells_under(start, length, size)
  local new_first, new_last = cells_under(start + by, length, size)
  for line = last + 1, new_last do
    if is_blocked(line) then return (line - 1) * size - length, 1 end
  end
  for line = first - 1, new_first, -1 do
    if is_blocked(line) then return line * size, -1 end
  end
  return start + by, 0
end

---Moves a box across and then down, and stops it at solid cells, so that it slides along them.
---@param box Box its `x` and `y` are changed
---@param dx number
---@param dy number
---@param size number
---@param is_solid fun(column: integer, row: integer): boolean?
---@return integer wall -1 if it hit something on its left, 1 on its right, or else 0
---@return integer floor -1 if it hit something above, 1 below, or else 0
function collide.move(box, dx, dy, size, is_solid)
  local function any_solid(left, right, top, bottom)
    for row = top, bottom do
      for column = left, right do
        if is_solid(column, row) then return true end
      end
    end
    return false
  end
  local wall, floor
  local top, bottom = cells_under(box.y, box.height, size)
  box.x, wall = slide(box.x, box.width, dx, size, function(column) return any_solid(column, column, top, bottom) end)
  local left, right = cells_under(box.x, box.width, size)
  box.y, floor = slide(box.y, box.height, dy, size, function(row) return any_solid(left, right, row, row) end)
  return wall, floor
end

return collide
