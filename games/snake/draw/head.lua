-- A snake's head, 16 units across and around 0, 0. It watches the food, gapes as it gets there, blinks,
-- tastes the air, and sees stars when it has crashed.

local field = require("play.field")
local paint = require("draw.paint")

local INK, TONGUE = "#24142e", "#f0304f"
local ANGLES = { right = 0, down = math.pi / 2, left = math.pi, up = -math.pi / 2 }

---It swings round in the first half of a step.
---@param snake Snake
---@param done number
---@return number radians
local function heading(snake, done)
  local angle, neck = ANGLES[snake.direction], snake.body[2]
  local swing = ((ANGLES[neck and neck.direction] or angle) - angle + math.pi) % (2 * math.pi) - math.pi
  return angle + swing * math.max(0, 1 - 2 * done)
end

---@param snake Snake
---@return number angle towards the nearest food, or straight on if there is none
---@return number steps
local function nearest_food(snake)
  local head, nearest, least = snake.body[1], nil, math.huge
  for _, item in ipairs(state.items) do
    local steps = item.kind == "food" and field.distance(item, head)
    if steps and steps < least then
      nearest, least = item, steps
    end
  end
  return nearest and math.atan(nearest.y - head.y, nearest.x - head.x) or ANGLES[snake.direction], least
end

---@param colour Colour
---@param rim Colour
---@param is_gaping boolean
local function draw_skull(colour, rim, is_gaping)
  local snout = is_gaping and 7.6 or 6.6
  gfx.circle(-1, 0, 8.6, rim)
  gfx.circle(3, 0, snout, rim)
  gfx.circle(-1, 0, 7.6, colour)
  gfx.circle(-4, 0, 5.6, colour)
  gfx.circle(3, 0, snout - 1, colour)
  if is_gaping then
    gfx.circle(5, 0, 5, "#5c0f2a")
    gfx.circle(6, 0, 2.4, TONGUE)
    gfx.polygon({ 1.5, -4, 6, -2.8, 1, -1 }, "#ffffff")
    gfx.polygon({ 1.5, 4, 6, 2.8, 1, 1 }, "#ffffff")
  else
    gfx.rect(5.5, -2.6, 1.4, 1.4, rim)
    gfx.rect(5.5, 1.2, 1.4, 1.4, rim)
  end
end

---@param x number
---@param y number
---@param gaze number? the angle of its look, or nil once it is dead
local function draw_eye(x, y, gaze)
  gfx.circle(x, y, 3.7, "#ffffff")
  if gaze then return gfx.circle(x + 1.4 * math.cos(gaze), y + 1.4 * math.sin(gaze), 2.1, INK) end
  gfx.polygon({ x - 2.8, y - 1.8, x - 1.8, y - 2.8, x + 2.8, y + 1.8, x + 1.8, y + 2.8 }, INK)
  gfx.polygon({ x - 2.8, y + 1.8, x - 1.8, y + 2.8, x + 2.8, y - 1.8, x + 1.8, y - 2.8 }, INK)
end

local function draw_stars()
  for star = 1, 3 do
    local angle = run.tick / 10 + star * 2 * math.pi / 3
    local x, y = 11 * math.cos(angle), 4 * math.sin(angle) - 9
    paint.diamond(x, y, 4, INK)
    paint.diamond(x, y, 2.8, rules.palette.yellow)
  end
end

---@param snake Snake
---@param colour Colour
---@param done number how much of its step is done
return function(snake, colour, done)
  local angle, rim, beat = heading(snake, done), paint.darker(colour, 0.62), run.tick + 37 * snake.player
  local towards_food, steps = nearest_food(snake)
  local is_moving = state.playing and snake.alive and not snake.resting
  local is_gaping = is_moving and steps <= 2 and math.cos(towards_food - angle) > 0.5
  -- The eyes look where it will turn, so a key is answered before the step.
  local gaze = (ANGLES[snake.turns[1]] or towards_food) - angle

  gfx.push()
  gfx.rotate(angle)
  if snake.alive and not is_gaping and beat % 100 < 16 then
    gfx.polygon({ 8, -1, 12, -1, 15, -3, 15.5, -1.5, 13.5, 0, 15.5, 1.5, 15, 3, 12, 1, 8, 1 }, TONGUE)
  end
  draw_skull(colour, rim, is_gaping)
  local back = is_gaping and -3 or -1.5
  for y = -4.8, 4.8, 9.6 do
    gfx.circle(back, y, 4.7, rim)
    if snake.alive and beat % 230 > 222 then
      gfx.circle(back, y, 3.7, colour)
      gfx.rect(back + 0.5, y - 3, 1.2, 6, rim)
    else
      draw_eye(back, y, snake.alive and gaze or nil)
    end
  end
  gfx.pop()
  if not snake.alive then draw_stars() end
end
