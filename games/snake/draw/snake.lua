-- A snake, as a rounded tube that glides into the cell that its head has just taken.

local field = require("play.field")
local hud = require("lib.hud")
local view = require("draw.view")

local TAPER = 3 -- the cells over which the tail thins

---A straight stretch of the tube, in pixels.
---@class Stretch
---@field x number
---@field y number
---@field to_x number
---@field to_y number
---@field spot_x number where the marking of this cell has glided to
---@field spot_y number
---@field radius number
---@field index integer

---@param snake Snake
---@return number share how much of the glide is done, from 0 to 1
local function progress(snake)
  local left = snake.alive and not snake.resting and timer.left(snake.timer)
  return left and math.max(0, 1 - left / snake.step_seconds) or 1
end

---The tube from the tail to the head. Through a portal or an edge, a link is drawn at both ends.
---@param snake Snake
---@param size integer
---@return Stretch[]
local function stretches(snake, size)
  local body, done, list = snake.body, progress(snake), {}
  local function add(from, way, index)
    local x, y, across, down = (from.x - 0.5) * size, (from.y - 0.5) * size, way.x * size, way.y * size
    local spot = (index < #body or snake.trail) and done or 1
    local first, last = index == #body and spot or 0, index == 1 and spot or 1
    local to_tail = #body - index + (snake.trail and 1 - done or 0)
    local radius = size * (0.3 + 0.14 * math.min(1, to_tail / TAPER))
    list[#list + 1] = {
      x = x + across * first,
      y = y + down * first,
      to_x = x + across * last,
      to_y = y + down * last,
      spot_x = x + across * spot,
      spot_y = y + down * spot,
      radius = math.floor(radius + 0.3),
      index = index,
    }
  end
  for index = #body, 1, -1 do
    local segment, behind = body[index], body[index + 1] or snake.trail
    local way = field.DIRECTIONS[segment.direction or snake.direction]
    local entry = field.beside(segment, way.opposite)
    if behind and field.distance(behind, entry) > 0 then add(behind, way, index) end
    add(entry, way, index)
  end
  return list
end

---@param stretch Stretch
---@param inset number
---@param shift number
---@param colour Colour
local function stroke(stretch, inset, shift, colour)
  local radius = math.max(1, stretch.radius - inset)
  local x, y, to_x, to_y = stretch.x + shift, stretch.y + shift, stretch.to_x + shift, stretch.to_y + shift
  if y == to_y then
    gfx.rect(math.min(x, to_x), y - radius, math.abs(to_x - x), 2 * radius, colour)
  else
    gfx.rect(x - radius, math.min(y, to_y), 2 * radius, math.abs(to_y - y), colour)
  end
  gfx.circle(x, y, radius, colour)
end

---Drawn 16 units across, with `ahead` and `aside` measured from the middle of the head.
---@param snake Snake
---@param colour Colour
---@param shade Colour
local function draw_face(snake, colour, shade)
  local way = field.DIRECTIONS[snake.direction]
  local function spot(ahead, aside, radius, paint)
    gfx.circle(way.x * ahead - way.y * aside, way.y * ahead + way.x * aside, radius, paint)
  end
  if snake.alive and (run.tick + 37 * snake.player) % 100 < 16 then
    for _, dot in ipairs { { 8, 0 }, { 10, 0 }, { 12, -1.5 }, { 12, 1.5 } } do
      spot(dot[1], dot[2], 1.3, rules.palette.red)
    end
  end
  gfx.circle(0, 0, 8, shade)
  gfx.circle(-0.5, -0.5, 7, colour)
  -- The eyes look where it will turn, so a key is answered before the step.
  local gaze = field.DIRECTIONS[snake.turns[1] or snake.direction]
  for aside = -4, 4, 8 do
    local x, y = way.x - way.y * aside, way.y + way.x * aside
    gfx.circle(x, y, 3.4, "#ffffff")
    if snake.alive then
      gfx.circle(x + gaze.x, y + gaze.y, 1.9, rules.palette.ground)
    else
      gfx.line(x - 2.5, y - 2.5, x + 1.5, y + 1.5, rules.palette.ground)
      gfx.line(x - 2.5, y + 1.5, x + 1.5, y - 2.5, rules.palette.ground)
    end
  end
end

---@param snake Snake
---@param size integer
return function(snake, size)
  local colour = view.snake_colour(snake)
  if not snake.alive then
    colour = gfx.mix(colour, rules.palette.raised, math.min(0.7, (run.tick - snake.died_at) / 30))
  end
  local shade, light = gfx.mix(colour, "#000020", 0.45), gfx.mix(colour, "#ffffff", 0.35)
  local tube = stretches(snake, size)
  for _, stretch in ipairs(tube) do
    stroke(stretch, 0, 0, shade)
  end
  for _, stretch in ipairs(tube) do
    stroke(stretch, 1.5, -0.5, colour)
  end
  for _, stretch in ipairs(tube) do
    local x, y, side = stretch.spot_x, stretch.spot_y, 2 * stretch.radius
    if stretch.index > 1 and not hud.pattern(x - side / 2, y - side / 2, side, side, colour) then
      gfx.circle(x - 1, y - 1, stretch.radius * 0.4, light)
    end
  end
  for _, stretch in ipairs { tube[#tube - 1] or tube[#tube], tube[#tube] } do
    if stretch.index == 1 then
      gfx.push()
      gfx.translate(stretch.to_x, stretch.to_y)
      gfx.scale(size / 16)
      draw_face(snake, colour, shade)
      gfx.pop()
    end
  end
end
