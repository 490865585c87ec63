-- How hits, breaks and explosions look: more kinds for `lib.effects`. An effect is only a place and the
-- tick of its birth. Every chip and spark is worked out from those, so none can change a run.

local chance = require("art.paint").chance
local effects = require("lib.effects")

local bursts = {}

local TURN = 2 * math.pi
local WAVE_TICKS, MOST_WAVES = 16, 3

---From 0 to 1, fast at first.
---@param age number
local function eased(age) return 1 - (1 - age) * (1 - age) * (1 - age) end

---Streaks that fly out from a point, all round it or in a fan about `effect.angle`.
---@param effect Effect
---@param age number
---@param count integer
---@param reach number
---@param colour Colour
local function sparks(effect, age, count, reach, colour)
  local head, tail, salt = eased(age), eased(age * age), effect.born + effect.x
  for spark = 1, count do
    local share = (spark - chance(spark, salt)) / count
    local angle = effect.angle and effect.angle + (share - 0.5) * 2.4 or share * TURN
    local length = reach * (0.5 + 0.5 * chance(spark, salt + 1))
    local across, down = length * math.cos(angle), length * math.sin(angle)
    gfx.line(effect.x + across * tail, effect.y + down * tail, effect.x + across * head, effect.y + down * head, colour)
  end
end

---A brick in eight chips, which tumble as they fall.
---@param effect Effect
---@param age number
local function chips(effect, age)
  local colour, lit = effect.colour, gfx.mix(effect.colour, "#ffffff", 0.5)
  local x, y, width, height, salt = effect.x, effect.y, effect.width, effect.height, effect.born + effect.x
  local size = math.min(height * 0.42, 7) * (1 - age * age)
  for chip = 0, 7 do
    local across, down, luck = (chip % 4 - 1.5) / 4, (chip // 4 - 0.5) / 2, chance(chip + 1, salt)
    local at_x = x + across * (width + (50 + 110 * luck) * age)
    local at_y = y + down * height + (down * 110 - 60 * luck - 14) * age + 150 * age * age
    local angle = luck * TURN + (luck - 0.5) * 24 * age
    local cos, sin = size * math.cos(angle), size * math.sin(angle)
    local corners = { at_x + cos, at_y + sin, at_x - sin * 0.8, at_y + cos * 0.8, at_x - cos, at_y - sin * 1.2 }
    gfx.polygon(corners, sin > 0 and lit or colour)
  end
end

function effects.kinds.brick_burst(effect, age)
  if effect.is_in_fire then return chips(effect, age) end
  if age < 0.2 and not options.reduced_motion then
    local glow = age / 0.2
    local width, height = effect.width + 14 * glow, effect.height + 14 * glow
    local colour = gfx.fade(gfx.mix("#ffffff", effect.colour, glow), 1 - glow)
    gfx.rect(effect.x - width / 2, effect.y - height / 2, width, height, colour)
  end
  if age < 0.4 then sparks(effect, age / 0.4, 8, 40, "#fff6d0") end
  chips(effect, age)
end

function effects.kinds.ball_sparks(effect, age)
  local radius = effect.radius
  gfx.ring(effect.x, effect.y, radius * eased(age), gfx.fade(effect.colour, 0.7 * (1 - age)), 2)
  sparks(effect, age, radius // 3 + 1, radius * 1.7, effect.colour)
end

---White, then yellow, then red, and at last smoke.
---@param heat number from 1 down to 0
---@return Colour
local function flame_colour(heat)
  if heat > 0.75 then return gfx.mix("#ffd23c", options.reduced_motion and "#ffd23c" or "#ffffff", heat * 4 - 3) end
  if heat > 0.45 then return gfx.mix("#e8401c", "#ffd23c", (heat - 0.45) / 0.3) end
  return gfx.mix("#3a2c3c00", "#e8401c", heat / 0.45)
end

function effects.kinds.fire_burst(effect, age)
  local x, y, radius, spread = effect.x, effect.y, effect.radius, eased(age)
  for puff = 1, 7 do
    local luck = chance(puff, effect.born + x)
    local angle, distance = (puff + luck) / 7 * TURN, radius * spread * (0.3 + 0.4 * luck)
    local size = radius * (0.26 + 0.2 * luck) * (0.5 + spread - age)
    local heat = (1 - age) * (0.62 + 0.25 * luck)
    local across, down = distance * math.cos(angle), distance * math.sin(angle) * 0.7 - 14 * age * age
    gfx.circle(x + across, y + down, size, flame_colour(heat))
    gfx.circle(x + across * 0.85, y + down * 0.85, size * 0.6, flame_colour(heat * 1.14))
  end
  if age > 0.6 then return end
  local early = age / 0.6
  gfx.circle(x, y, radius * 0.5 * (1 - early), flame_colour(1 - age))
  gfx.ring(x, y, radius * 1.7 * eased(early), gfx.fade("#ffe9c0", 0.8 * (1 - early)), 1 + 4 * (1 - early))
  sparks(effect, early, 12, radius * 2, "#ffd23c")
end

local CONFETTI = { "#ffe45c", "#8ff3ff", "#ffa3cf", "#6fe86a", "#ff9430" }

function effects.kinds.confetti_burst(effect, age)
  for piece = 1, 70 do
    local angle, speed = chance(piece, 3) * TURN, 40 + 260 * chance(piece, 8)
    local x = effect.x + speed * math.cos(angle) * eased(age)
    local y = effect.y + speed * math.sin(angle) * eased(age) * 0.6 + 110 * age * age
    local size = math.min(4, 14 * (1 - age))
    gfx.rect(x, y, size, size * math.abs(math.sin(piece + age * 18)) + 0.5, CONFETTI[piece % #CONFETTI + 1])
  end
end

---@alias Wave { x: number, y: number, reach: number, push: number }

---The shock waves of the latest breaks and explosions, in the field's own pixels.
---@return Wave[]
function bursts.waves()
  local waves, list, area = {}, state.effects or {}, state.field
  for index = options.reduced_motion and 0 or #list, 1, -1 do
    local effect = list[index]
    local age = (run.tick - effect.born) / WAVE_TICKS
    if age >= 1 or #waves == MOST_WAVES then break end
    local is_fire = effect.kind == "fire_burst"
    if is_fire or effect.kind == "brick_burst" and not effect.is_in_fire then
      local x, y = (effect.x - area.left) / area.scale, (effect.y - area.top) / area.scale
      local push = (is_fire and 9 or 4) * math.sin(age * TURN) * (1 - age)
      table.insert(waves, { x = x, y = y, reach = is_fire and 150 or 80, push = push })
    end
  end
  return waves
end

---How far the waves have jolted whatever stands at this point.
---@param waves Wave[]
---@return number dx
---@return number dy
function bursts.jolt(waves, x, y)
  local dx, dy = 0, 0
  for _, wave in ipairs(waves) do
    local across, down = x - wave.x, y - wave.y
    local distance = math.sqrt(across * across + down * down) + 1
    if distance < wave.reach then
      local push = wave.push * (1 - distance / wave.reach) / distance
      dx, dy = dx + across * push, dy + down * push
    end
  end
  return (dx + 0.5) // 1, (dy + 0.5) // 1
end

return bursts
