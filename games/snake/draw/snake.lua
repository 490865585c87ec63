-- A snake, as a tube that glides into the cell that its head has just taken. It thins to its tail, and
-- what it has swallowed goes down it as a bulge.

local draw_head = require("draw.head")
local field = require("play.field")
local hud = require("lib.hud")
local paint = require("draw.paint")
local view = require("draw.view")

local TAPER = 4 -- the cells over which the tail thins
local GULP_SPEED, GULP_CELLS = 0.2, 10 -- cells a tick, and how far down a bulge can be seen

---A point on the middle line of the tube, in pixels.
---@class Joint
---@field x number
---@field y number
---@field radius number

---A straight piece of the tube.
---@class Stretch
---@field from Joint
---@field to Joint
---@field way Cell

---@param snake Snake
---@return number share how much of the glide is done, from 0 to 1
local function progress(snake)
  local left = snake.alive and not snake.resting and timer.left(snake.timer)
  return left and math.max(0, 1 - left / snake.step_seconds) or 1
end

---@param snake Snake
---@return number[] depths how many cells each of its last meals has gone down
local function gulps(snake)
  local depths = {}
  for _, effect in ipairs(state.effects or {}) do
    local depth = effect.kind == "bite" and effect.player == snake.player and (run.tick - effect.born) * GULP_SPEED
    if depth and depth < GULP_CELLS then table.insert(depths, depth) end
  end
  return depths
end

---@param depth number cells from the head
---@param length number
---@param meals number[]
---@return number radius as a share of a cell
local function girth(depth, length, meals)
  local radius = 0.2 + 0.24 * math.min(1, (length - depth) / math.min(TAPER, length))
  for _, meal in ipairs(meals) do
    radius = radius + 0.2 * math.max(0, 1 - math.abs(meal - depth) / 1.3) * (1 - meal / GULP_CELLS)
  end
  return math.min(radius, 0.62)
end

---Works along the body from the tail. Through a portal or an edge, a link is drawn at both ends.
---@param snake Snake
---@param size integer
---@param done number
---@return Stretch[] tube
---@return Joint[] spots where the markings have glided to
---@return Joint[] heads two, while it is half way through a portal
local function trace(snake, size, done)
  local body, meals, tube, spots, heads = snake.body, gulps(snake), {}, {}, {}
  local tail_done = snake.trail and done or 1
  local length = math.max(1, #body - 1 + done - tail_done)
  local function joint(cell, way, index, share)
    local radius = size * girth(index - 1 + done - share, length, meals)
    return { x = (cell.x - 0.5 + way.x * share) * size, y = (cell.y - 0.5 + way.y * share) * size, radius = radius }
  end
  local function add(cell, way, index)
    local from = joint(cell, way, index, index == #body and tail_done or 0)
    local to, last = joint(cell, way, index, index == 1 and done or 1), tube[#tube]
    local is_joined = last and last.way == way and last.to.x == from.x and last.to.y == from.y
    if is_joined and last.from.radius == to.radius and from.radius == to.radius then
      last.to = to -- one long stretch is quicker to draw than many
    else
      tube[#tube + 1] = { from = from, to = to, way = way }
    end
    if index == 1 then table.insert(heads, to) end
    if index > 1 and index < #body then spots[#spots + 1] = joint(cell, way, index, done) end
  end
  for index = #body, 1, -1 do
    local segment, behind = body[index], body[index + 1] or snake.trail
    local way = field.DIRECTIONS[segment.direction or snake.direction]
    local entry = { x = segment.x - way.x, y = segment.y - way.y }
    if behind and (behind.x ~= entry.x or behind.y ~= entry.y) then add(behind, way, index) end
    add(entry, way, index)
  end
  return tube, spots, heads
end

---@param tube Stretch[]
---@param inset number
---@param drop number how far down the screen to move it
---@param colour Colour
local function stroke(tube, inset, drop, colour)
  for _, stretch in ipairs(tube) do
    local from, to, across, down = stretch.from, stretch.to, stretch.way.y, stretch.way.x
    local near, far = math.max(1, from.radius - inset), math.max(1, to.radius - inset)
    local x, y, to_x, to_y = from.x, from.y + drop, to.x, to.y + drop
    gfx.circle(x, y, near, colour)
    -- stylua: ignore
    gfx.polygon({
      x - across * near, y - down * near, to_x - across * far, to_y - down * far,
      to_x + across * far, to_y + down * far, x + across * near, y + down * near,
    }, colour)
  end
end

---@param spots Joint[]
---@param colour Colour
local function draw_markings(spots, colour)
  local dark, light = paint.darker(colour, 0.2), paint.lighter(colour, 0.6)
  for _, spot in ipairs(spots) do
    local x, y, radius = spot.x, spot.y, spot.radius
    if not hud.pattern(x - radius, y - radius, 2 * radius, 2 * radius, colour) then
      paint.diamond(x, y - 0.5, radius * 0.72, dark)
      paint.diamond(x, y - 0.5, radius * 0.42, light)
    end
  end
end

---@param snake Snake
---@param size integer
return function(snake, size)
  local colour, done = view.snake_colour(snake), progress(snake)
  if not snake.alive then colour = gfx.mix(colour, "#8a8fa3", math.min(0.6, (run.tick - snake.died_at) / 30)) end
  local tube, spots, heads = trace(snake, size, done)
  local rim = size < 20 and 1 or 1.5
  if not view.needs_the_dark then stroke(tube, 0, size / 8, paint.darker(view.theme().floor[1], 0.22)) end
  stroke(tube, 0, 0, paint.darker(colour, 0.62))
  stroke(tube, rim, 0, paint.darker(colour, 0.2))
  stroke(tube, rim + size / 20, -size / 20, colour)
  draw_markings(spots, colour)
  for _, head in ipairs(heads) do
    gfx.push()
    gfx.translate(head.x, head.y)
    gfx.scale(size / 16)
    draw_head(snake, colour, done)
    gfx.pop()
  end
end
