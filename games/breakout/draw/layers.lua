-- The layers of the picture, which become `rules.draw`. From `field` to `darkness` they draw in the
-- field's own pixels, with 0, 0 at its top left corner.

local drops = require("draw.drops")
local field = require("play.field")
local figures = require("draw.figures")
local hud = require("lib.hud")
local panels = require("draw.panels")
local plain = require("draw.plain")
local scenery = require("art.scenery")
local top_bar = require("draw.top_bar")

---@class Layers
local layers = { drop = drops.draw }

local RECOIL_TICKS, TRAIL_LENGTH = 12, 46

function layers.background()
  if rules.field.plain_look then return hud.backdrop() end
  scenery.now().draw()
end

---Smoked glass, so that the play stands out from the scenery beside it.
---@param width number
---@param height number
function layers.field(width, height)
  if rules.field.plain_look then return plain.field(width, height) end
  if not rules.field.fills_screen then gfx.rect(0, 0, width, height, "#0a124c50") end
end

---The line that descending bricks must not cross.
---@param y number
function layers.line(y)
  for x = 3, state.field.width, 14 do
    gfx.rect(x, y, 8, 1 / state.field.scale, gfx.fade(rules.palette.red, 0.7))
  end
end

---@param kind BrickKind
local function rivets(kind, x, y, width, height)
  gfx.frame(x + 2, y + 2, width - 4, height - 4, kind.unbreakable and "#00000040" or "#ffffff30")
  for _, across in ipairs { x + 4, x + width - 6 } do
    gfx.rect(across, y + height // 2 - 1, 2, 2, "#ffffff90")
  end
end

---A pip for each hit that it can still take.
---@param brick Brick
local function pips(brick, x, y, colour)
  local count = math.min(brick.hits, 5)
  for pip = 0, count - 1 do
    gfx.rect(x - count * 2.5 + pip * 5 + 1, y - 2, 3, 4, colour)
  end
end

---A glazed tile, with its shadow.
local function tile(x, y, width, height, colour)
  local rect = gfx.rect
  rect(x - 1, y, width + 3, height + 3, "#08061860")
  rect(x, y, width, height, colour)
  rect(x, y, width, 1, "#ffffff90")
  rect(x + 2, y + 2, width - 4, height // 4, "#ffffff38")
  rect(x, y + height - 2, width, 2, "#00000058")
  hud.pattern(x, y, width, height, colour)
end

---A crack for each hit that it has taken, up to two.
local function cracks(count, x, y, width, height)
  for crack = 1, math.min(count, 2) do
    local across, lean = x + width * (crack == 1 and 0.2 or 0.8), crack == 1 and 3 or -3
    gfx.line(across, y, across + lean, y + height / 2, "#100c20c0")
    gfx.line(across + lean, y + height / 2, across - lean / 2, y + height - 2, "#100c20c0")
  end
end

---@param brick Brick
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
function layers.brick(brick, x, y, width, height, colour)
  local kind, middle_x, middle_y = field.kind_of(brick), x + width // 2, y + height // 2
  if kind.unbreakable or kind.needs_energy then
    hud.block(x, y, width, height, colour)
    rivets(kind, x, y, width, height)
  else
    local most = kind.heals and rules.healing.up_to or kind.hits or 1
    local wear = 1 - brick.hits / math.max(brick.hits, most)
    tile(x, y, width - 1, height - 1, wear > 0 and gfx.mix(colour, "#000000", 0.4 * wear) or colour)
    if brick.struck then cracks(most - brick.hits, x, y, width, height) end
  end
  if kind.mark then
    gfx.text(kind.mark, middle_x, middle_y - 4, "#ffffffe0", { font = "title", align = "center" })
  elseif kind.hits or brick.hits > 1 then
    pips(brick, middle_x, middle_y, kind.heals and "#d8ffe8" or "#10142890")
  end
end

---It lights up when it is hit.
---@param thing Thing
---@param x number
---@param y number
---@param width number
---@param height number
function layers.thing(thing, x, y, width, height)
  local is_lit = thing.struck and run.tick - thing.struck < 4 and not options.reduced_motion
  hud.block(x, y, width, height, is_lit and "text" or thing.colour)
end

local function capsule(x, y, width, height, colour)
  gfx.rect(x + 2, y, width - 4, height, colour)
  gfx.rect(x + 1, y + 1, width - 2, height - 2, colour)
  gfx.rect(x, y + 2, width, height - 4, colour)
end

---@param shot Shot
function layers.shot(shot)
  gfx.rect(shot.x - 2, shot.y - 1, 4, 18, gfx.fade(rules.palette.orange, 0.3))
  gfx.rect(shot.x - 1, shot.y, 2, 10, rules.palette.orange)
  gfx.rect(shot.x - 1, shot.y, 2, 4, rules.palette.text)
end

---How far a paddle has dipped under the ball that it last met.
---@param paddle Paddle
---@return number
local function recoil(paddle)
  local age = paddle.struck and (run.tick - paddle.struck) / RECOIL_TICKS or 1
  return age < 1 and not options.reduced_motion and 4 * math.sin(age * math.pi) * (1 - age) // 1 or 0
end

local function jet(x, y, colour)
  local length = options.reduced_motion and 5 or 4 + run.tick // 3 % 3
  gfx.polygon({ x - 3, y, x + 3, y, x, y + length + 2 }, gfx.fade(colour, 0.6))
  gfx.rect(x - 1, y, 2, length - 2, "#ffffffd0")
end

---@param paddle Paddle
---@param colour Colour
function layers.paddle(paddle, colour)
  local x, y, width, height = (paddle.x - paddle.width / 2) // 1, paddle.y, paddle.width, paddle.height
  if paddle.vanished then return gfx.frame(x, y, width, height, gfx.fade(colour, 0.2)) end
  if paddle.guards == "left" or paddle.guards == "right" then return capsule(x, y, width, height, colour) end
  local body, cap = state.active.frozen and rules.palette.blue or rules.palette.text, math.min(10, width / 4)
  y = y + recoil(paddle)
  if not paddle.guards then
    jet(x + cap - 2, y + height, colour)
    jet(x + width - cap + 2, y + height, colour)
  end
  capsule(x - 1, y - 1, width + 2, height + 2, rules.palette.ground)
  if state.active.gun then hud.block(x + width / 2 - 2, y - 5, 4, 6, rules.palette.orange) end
  capsule(x, y, width, height, colour)
  gfx.rect(x + cap, y, width - 2 * cap, height, gfx.mix(body, rules.palette.raised, 0.25))
  gfx.rect(x + 2, y + 1, width - 4, 1, "#ffffffb0")
  gfx.rect(x + 1, y + height - 3, width - 2, 2, "#00000040")
  -- Paddles pass through each other, so each has a line beneath it that the others cannot hide.
  if run.players > 1 and not paddle.guards then
    gfx.rect(x + 2, y + height + 2 * paddle.player - 1, width - 4, 1, colour)
  end
  if state.active.sticky then gfx.rect(x + 2, y - 1, width - 4, 2, rules.palette.green) end
end

---A comet's tail, which grows from the last bounce.
---@param ball Ball
---@param colour Colour
local function trail(ball, colour)
  local x, y, dx, dy = ball.x, ball.y, ball.dx, ball.dy
  local length = math.min(TRAIL_LENGTH, 3 * (run.tick - ball.bounced))
  local glow = state.active.explosive and colour or rules.palette.cyan
  for part = 3, 1, -1 do
    local half, reach = ball.radius * (0.4 + part * 0.25), length * part / 3
    local corners = { x - dy * half, y + dx * half, x + dy * half, y - dx * half, x - dx * reach, y - dy * reach }
    gfx.polygon(corners, gfx.fade(part == 1 and colour or glow, 0.75 - part * 0.17))
  end
  gfx.circle(x, y, ball.radius + (state.active.energy and 6 or 3), gfx.fade(glow, 0.25))
end

---A held ball shows where it will go, and a flying one where it has been.
---@param ball Ball
---@param colour Colour
function layers.ball(ball, colour)
  for dot = 1, ball.grip and 5 or 0 do
    gfx.circle(ball.x + ball.dx * dot * 10, ball.y + ball.dy * dot * 10, 1.2, gfx.fade(colour, 0.7 - dot * 0.1))
  end
  local is_plain = rules.field.plain_look
  local draw_trail = is_plain and plain.trail or trail
  if not ball.grip then draw_trail(ball, colour) end
  if not is_plain then gfx.circle(ball.x, ball.y, ball.radius + 1, rules.palette.ground) end
  gfx.circle(ball.x, ball.y, ball.radius, gfx.mix(colour, "#000000", 0.25))
  gfx.circle(ball.x - 0.5, ball.y - 0.5, ball.radius - 0.75, colour)
end

---@param seconds number how long it has left
function layers.floor(seconds)
  local colour = gfx.fade(rules.palette.cyan, math.min(1, 0.25 + seconds / 3))
  gfx.rect(0, state.field.height - 2, state.field.width, 2, colour)
end

---Hides the bricks, but for a pool of light around each ball.
---@param light number the pool's radius
function layers.darkness(light)
  local size = state.field.width / 28
  for y = 0, state.field.height, size do
    for x = 0, state.field.width - 1, size do
      local nearest = math.huge
      for _, ball in ipairs(state.balls) do
        local across, down = x + size / 2 - ball.x, y + size / 2 - ball.y
        nearest = math.min(nearest, across * across + down * down)
      end
      gfx.rect(x, y, size, size, gfx.fade("#020208", math.min(1, nearest / (light * light))))
    end
  end
end

function layers.hud()
  local layout = rules.field.fills_screen and top_bar or panels
  layout.draw(figures.statuses())
end

---@param banner string?
---@param hint string?
function layers.overlay(banner, hint)
  local middle, y = gfx.width / 2, rules.field.fills_screen and 212 or 196
  if banner then hud.ribbon(banner, state.field.left, y, state.field.width * state.field.scale) end
  if hint then
    local width = gfx.measure(hint) + 12
    gfx.rect(middle - width / 2, 250, width, 16, gfx.fade(rules.palette.ground, 0.8))
    gfx.text(hint, middle, 252, rules.palette.text, { align = "center" })
  end
end

return layers
