-- The layers of the picture, which become `rules.draw`. From `field` to `darkness` they draw in the
-- field's own pixels, with 0, 0 at its top left corner.

local colours = require("draw.colours")
local field = require("play.field")
local hud = require("lib.hud")
local panels = require("draw.panels")

---@class Layers
local layers = { background = hud.backdrop, hud = panels.draw, overlay = panels.overlay }

local STARS = 60
local SKY_HUES = { "blue", "purple", "cyan", "red", "green", "orange" }

---A night sky, in another hue for each level.
---@param width number
---@param height number
function layers.field(width, height)
  local palette = rules.palette
  hud.glow(0, 0, width, height, palette[SKY_HUES[(state.level.number - 1) % #SKY_HUES + 1]])
  for star = 1, STARS do
    local x, y = star * star * 0.7549 % 1 * width, (star * 0.618 + run.tick * (1 + star % 3) / 20000) % 1 * height
    local size = 1 / state.field.scale
    gfx.rect(x, y, size, size, gfx.fade(palette.text, 0.15 + star % 3 * 0.12))
  end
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

---@param brick Brick
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
function layers.brick(brick, x, y, width, height, colour)
  local kind, middle_x, middle_y = field.kind_of(brick), x + width // 2, y + height // 2
  if not field.is_breakable(brick) then
    hud.block(x, y, width, height, colour)
    rivets(kind, x, y, width, height)
  else
    local wear = 1 - brick.hits / math.max(brick.hits, kind.heals and rules.healing.up_to or kind.hits or 1)
    hud.block(x, y, width - 1, height - 1, wear > 0 and gfx.mix(colour, "#000000", 0.5 * wear) or colour)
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

---Good bonuses are bright capsules, and bad ones are dark with spikes.
---@param drop Drop
---@param kind BonusKind
function layers.drop(drop, kind)
  local width, height, colour = rules.drops.width, rules.drops.height, colours.of_bonus(kind)
  local x, y = (drop.x - width / 2) // 1, (drop.y - height / 2) // 1
  local ink = kind.good and rules.palette.ground or rules.palette.text
  capsule(x - 1, y - 1, width + 2, height + 2, rules.palette.ground)
  if kind.good == false then
    local left, right, middle, bottom = x + 2, x + width - 2, y + height / 2, y + height
    gfx.polygon({ left - 6, middle, left, y, right, y, right + 6, middle, right, bottom, left, bottom }, colour)
    gfx.rect(x + 2, y + 1, width - 4, height - 2, gfx.mix(colour, rules.palette.ground, 0.7))
  else
    capsule(x, y, width, height, colour)
    gfx.rect(x + 2, y, width - 4, 1, "#ffffff90")
  end
  gfx.text(kind.icon, x + width / 2 + 1, y + height / 2 - 6, ink, { align = "center" })
end

---@param shot Shot
function layers.shot(shot)
  gfx.rect(shot.x - 1, shot.y, 2, 10, rules.palette.orange)
  gfx.rect(shot.x - 1, shot.y, 2, 4, rules.palette.text)
end

---@param paddle Paddle
---@param colour Colour
function layers.paddle(paddle, colour)
  local x, y, width, height = (paddle.x - paddle.width / 2) // 1, paddle.y, paddle.width, paddle.height
  if paddle.vanished then return gfx.frame(x, y, width, height, gfx.fade(colour, 0.2)) end
  if paddle.guards == "left" or paddle.guards == "right" then return capsule(x, y, width, height, colour) end
  local body, cap = state.active.frozen and rules.palette.blue or rules.palette.text, math.min(10, width / 4)
  if state.active.gun then hud.block(x + width / 2 - 2, y - 5, 4, 6, rules.palette.orange) end
  capsule(x, y, width, height, colour)
  gfx.rect(x + cap, y, width - 2 * cap, height, gfx.mix(body, rules.palette.raised, 0.25))
  gfx.rect(x + 2, y + 1, width - 4, 1, "#ffffffb0")
  gfx.rect(x + 1, y + height - 3, width - 2, 2, "#00000040")
  -- Paddles pass through each other, so each has a line beneath it that the others cannot hide.
  if run.players > 1 and not paddle.guards then gfx.rect(x + 2, y + height + 2 * paddle.player - 1, width - 4, 1, colour) end
  if state.active.sticky then gfx.rect(x + 2, y - 1, width - 4, 2, rules.palette.green) end
end

---A held ball shows where it will go, and a flying one where it has been.
---@param ball Ball
---@param colour Colour
function layers.ball(ball, colour)
  for dot = 1, ball.grip and 5 or 0 do
    gfx.circle(ball.x + ball.dx * dot * 10, ball.y + ball.dy * dot * 10, 1.2, gfx.fade(colour, 0.7 - dot * 0.1))
  end
  for echo = 1, ball.grip and 0 or math.min(6, run.tick - ball.bounced) do
    local x, y = ball.x - ball.dx * echo * 3, ball.y - ball.dy * echo * 3
    gfx.circle(x, y, ball.radius * (1 - echo / 10), gfx.fade(colour, 0.28 - echo * 0.04))
  end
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

return layers
