-- A snake, as a tube that glides into the cell that its head has just taken. It thins to its tail, and
-- what it has swallowed goes down it as a bulge.

local draw_head = require("draw.head")
local field = require("play.field")
local hud = require("lib.hud")
local paint = require("draw.paint")
local view = require("draw.view")

local BODY, TIP, BULGE = 0.44, 0.2, 0.18 -- radii, as shares of a cell
local TAPER = 4 -- the cells over which the tail thins
local GULP_SPEED, GULP_CELLS = 0.2, 10 -- cells a tick, and how far down a bulge can be seen

---A straight piece of the tube, in pixels, from its end that is nearer the tail.
---@class Stretch
---@field x number
---@field y number
---@field radius number
---@field to_x number
---@field to_y number
---@field to_radius number
---@field way Cell

---@alias Mark [number, number, number] x, y and the tube's radius there

---@param snake Snake
---@return number share how much of the glide is done, from 0 to 1
local function progress(snake)
  local left = snake.alive and not snake.resting and timer.left(snake.timer)
  return left and math.max(0, 1 - left / snake.step_seconds) or 1
end

---@param snake Snake
---@return number[] depths how many cells each of its last meals has gone down, deepest first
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
  local radius = TIP + (BODY - TIP) * math.min(1, (length - depth) / math.min(TAPER, length))
  for _, meal in ipairs(meals) do
    radius = radius + BULGE * math.max(0, 1 - math.abs(meal - depth) / 1.3) * (1 - meal / GULP_CELLS)
  end
  return math.min(radius, BODY + BULGE)
end

---Works along the body from the tail. Through a portal or an edge, a link is drawn at both ends.
---@param snake Snake
---@param size integer
---@param done number
---@return Stretch[] tube
---@return Mark[] marks where the markings have glided to
---@return Stretch[] necks those that end in the head: two, while it is half way through a portal
local function trace(snake, size, done)
  local body, meals, tube, marks, necks = snake.body, gulps(snake), {}, {}, {}
  local count, tail_done = #body, snake.trail and done or 1
  local length = math.max(1, count - 1 + done - tail_done)
  local function add(column, row, way, index)
    local first, last = index == count and tail_done or 0, index == 1 and done or 1
    local left, top, across, down = (column - 0.5) * size, (row - 0.5) * size, way.x * size, way.y * size
    local radius, to_radius = size * BODY, size * BODY
    if index <= (meals[1] or -3) + 3 or index >= count - TAPER then -- elsewhere it neither bulges nor thins
      radius = size * girth(index - 1 + done - first, length, meals)
      to_radius = size * girth(index - 1 + done - last, length, meals)
    end
    local piece, to_x, to_y = tube[#tube], left + across * last, top + down * last
    local goes_on = piece and piece.way == way and piece.to_x == left and piece.to_y == top
    if goes_on and piece.radius == radius and radius == to_radius then
      piece.to_x, piece.to_y = to_x, to_y -- one long stretch is quicker to draw than many
    else
      local x, y = left + across * first, top + down * first
      piece = { x = x, y = y, radius = radius, to_x = to_x, to_y = to_y, to_radius = to_radius, way = way }
      tube[#tube + 1] = piece
    end
    if index == 1 then table.insert(necks, piece) end
    if index > 1 and index < count then marks[#marks + 1] = { left + across * done, top + down * done, radius } end
  end
  for index = count, 1, -1 do
    local segment, behind = body[index], body[index + 1] or snake.trail
    local way = field.DIRECTIONS[segment.direction or snake.direction]
    local column, row = segment.x - way.x, segment.y - way.y
    if behind and (behind.x ~= column or behind.y ~= row) then add(behind.x, behind.y, way, index) end
    add(column, row, way, index)
  end
  return tube, marks, necks
end

---@param tube Stretch[]
---@param inset number
---@param drop number how far down the screen to move it
---@param colour Colour
local function stroke(tube, inset, drop, colour)
  local rect, circle = gfx.rect, gfx.circle
  for index, piece in ipairs(tube) do
    local x, y, to_x, to_y = piece.x, piece.y + drop, piece.to_x, piece.to_y + drop
    local near, far, way = piece.radius - inset, piece.to_radius - inset, piece.way
    if index == 1 or tube[index - 1].way ~= way or tube[index - 1].to_x ~= x then circle(x, y, near, colour) end
    if near ~= far then
      local dx, dy = way.y, way.x
      -- stylua: ignore
      gfx.polygon({
        x - dx * near, y - dy * near, to_x - dx * far, to_y - dy * far,
        to_x + dx * far, to_y + dy * far, x + dx * near, y + dy * near,
      }, colour)
    elseif y == to_y then
      rect(x < to_x and x or to_x, y - near, math.abs(to_x - x), 2 * near, colour)
    else
      rect(x - near, y < to_y and y or to_y, 2 * near, math.abs(to_y - y), colour)
    end
  end
end

---Diamonds down its back or, for colour blindness, its colour's pattern.
---@param marks Mark[]
---@param colour Colour
local function draw_markings(marks, colour)
  local rect, light, has_patterns = gfx.rect, paint.lighter(colour, 0.6), next(hud.patterns) ~= nil
  for _, mark in ipairs(marks) do
    local x, y, radius = mark[1], mark[2], mark[3]
    local has_pattern = has_patterns and hud.pattern(x - radius, y - radius, 2 * radius, 2 * radius, colour)
    if not has_pattern and radius >= 8 then
      paint.diamond(x, y, radius * 0.45, light)
    elseif not has_pattern then -- so small a diamond is a spot, which is quicker
      local side = radius >= 6 and 5 or 3
      x, y = x // 1 - side // 2, y // 1 - side // 2
      rect(x, y + 1, side, side - 2, light)
      rect(x + 1, y, side - 2, side, light)
    end
  end
end

---@param snake Snake
---@param size integer
return function(snake, size)
  local colour, done = view.snake_colour(snake), progress(snake)
  if not snake.alive then colour = gfx.mix(colour, "#8a8fa3", math.min(0.6, (run.tick - snake.died_at) / 30)) end
  local tube, marks, necks = trace(snake, size, done)
  local rim = math.min(size / 14, 1.5)
  -- Small cells are many, so they go without a shadow.
  local has_shadow = size >= 20 and not view.needs_the_dark
  if has_shadow then stroke(tube, 0, size / 8, paint.darker(view.theme().floor[1], 0.22)) end
  stroke(tube, 0, 0, paint.darker(colour, 0.62))
  stroke(tube, rim * 1.35, -rim * 0.35, colour)
  draw_markings(marks, colour)
  for _, neck in ipairs(necks) do
    gfx.push()
    gfx.translate(neck.to_x, neck.to_y)
    gfx.scale(size / 16)
    draw_head(snake, colour, done)
    gfx.pop()
  end
end
