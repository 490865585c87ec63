-- How creatures look and sound.

local creatures = require("creatures.life")
local effects = require("lib.effects")
local events = require("lib.events")
local feedback = require("draw.feedback")
local field = require("play.field")
local hud = require("lib.hud")
local sprite = require("art.sprite")

local draw = {}

local FLAP_TICKS, WRECK_SECONDS, WRECK_FIRES = 12, 1.3, 9

---A creature in a box: its picture, or else a brick.
---@param kind CreatureKind
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour?
---@param flat Colour? in place of all the picture's inks
function draw.creature(kind, x, y, width, height, colour, flat)
  if kind.pictures then
    local picture = kind.pictures[run.tick // FLAP_TICKS % #kind.pictures + 1]
    return sprite.draw(picture, x + width / 2, y + height / 2, sprite.size_for(picture, width), flat)
  end
  local letter = kind.hits == false and "E" or "d" -- it is drawn as one of these, in its own colour
  local stand_in = { kind = letter, hits = 1, column = 0, row = 0 }
  rules.draw.brick(
    stand_in,
    x // 1,
    y // 1,
    width,
    height,
    hud.colour(kind.hits == false and "#6672b0" or colour or "cyan")
  )
end

local draw_other_thing = rules.draw.thing

---@param thing Thing
function rules.draw.thing(thing, x, y, width, height)
  local kind = creatures.kind_of(thing)
  if not kind then return draw_other_thing and draw_other_thing(thing, x, y, width, height) end
  local last_hit = thing.hurt or not thing.hits and thing.struck
  local is_lit = last_hit and run.tick - last_hit < 5 and not options.reduced_motion
  if thing.is_raging then gfx.circle(thing.x, thing.y, width * 0.6 + 2 * math.sin(run.tick / 8), "#ff3c3c48") end
  if kind.is_boss and creatures.is_shielded(thing) then
    gfx.circle(thing.x, thing.y, width * 0.68, "#ffd23c30")
    gfx.ring(thing.x, thing.y, width * 0.68, "#ffe9a0", 2)
  end
  local bob = kind.is_boss and 2 * math.sin(run.tick / 14) or 0
  draw.creature(kind, x, y + bob, width, height, thing.colour, is_lit and "#ffffff" or nil)
end

-- The boss's health runs along the top wall.
on("draw", function()
  local boss = state.phase ~= "menu" and creatures.boss()
  if not boss then return end
  local most, width = rules.creatures[boss.kind].hits, 300
  local left, top = (gfx.width - width) / 2, state.field.top - 5
  gfx.rect(left - 2, top - 1, width + 3, 10, rules.palette.ground)
  for hit = 1, most do
    local colour = hit > boss.hits and "raised" or creatures.is_shielded(boss) and "faint" or "red"
    hud.block(left + width * (hit - 1) // most, top + 1, width // most - 1, 6, colour)
  end
end)

-- A beaten boss shudders and sinks, while fires break out all over it.
function effects.kinds.boss_wreck(effect, age)
  local kind = rules.creatures[effect.name]
  if not kind then return end
  local x = effect.x - kind.width / 2 + (options.reduced_motion and 0 or 3 * math.sin(run.tick * 2))
  draw.creature(kind, x, effect.y - kind.height / 2 + 24 * age * age, kind.width, kind.height)
end

on("wreck_burns", function(e)
  if state.phase == "menu" then return end
  feedback.fire(e.x, e.y, e.radius)
  sound.play(rules.sounds.explode or false)
end)

---@param boss Thing
local function wreck(boss)
  local x, y = field.to_screen(boss.x, boss.y)
  effects.add { kind = "boss_wreck", seconds = WRECK_SECONDS, name = boss.kind, x = x, y = y }
  for fire = 1, WRECK_FIRES - 1 do
    local place = { x = boss.x + 40 * math.cos(fire * 2.4), y = boss.y + 22 * math.sin(fire * 2.4), radius = 30 }
    timer.after(WRECK_SECONDS * fire / WRECK_FIRES, "wreck_burns", place)
  end
  timer.after(WRECK_SECONDS - 0.1, "wreck_burns", { x = boss.x, y = boss.y + 20, radius = 110 })
end

events.follow("hit_thing", function(e)
  local kind = e.thing and creatures.kind_of(e.thing)
  if not (kind and kind.is_boss) or e.damage == 0 then return end
  sound.play(rules.sounds.roar or false)
  effects.shake(3)
  if e.ball then feedback.fire(e.ball.x, e.ball.y, 18) end
  if e.thing.hits == 0 then wreck(e.thing) end
end)

return draw
