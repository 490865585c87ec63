-- Flashes, collapses, trails, shards, floating points and shake. An effect is a few numbers and the
-- tick of its birth; `effects.draw` works out the rest, so none can change a run.

local hud = require("lib.hud")

---@class Effect
---@field kind string a key of `effects.kinds`
---@field seconds number how long it lasts
---@field born integer?
---@field [string] any

option("reduced_motion", { title = "Reduced motion", default = false, about = "No screen shake and no flashes." })

local MOST_AT_ONCE = 64
local BUILT_IN = { float = true, flash = true, collapse = true, trail = true, shards = true, ripple = true }
local OUTLINE = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 1 } }

local effects = {}

---How each kind is drawn, as its `age` goes from 0 to 1. Add a function here for a kind of your own.
---@type table<string, fun(effect: Effect, age: number)>
effects.kinds = {}

---@param effect Effect
---@return number
local function age_of(effect) return (run.tick - effect.born) / (effect.seconds * run.ticks_per_second) end

---@param effect Effect
function effects.add(effect)
  -- A wrong colour is refused now, while the line that gave it is known.
  if BUILT_IN[effect.kind] and type(effect.colour) == "string" then gfx.fade(hud.colour(effect.colour), 1) end
  -- A colour from the palette is kept by name, so that `state` is the same under any palette.
  effect.born, effect.colour = run.tick, hud.name_of(effect.colour) or effect.colour
  local before, living, tick, rate = state.effects or {}, {}, effect.born, run.ticks_per_second
  for index = 1, #before do
    local other = before[index]
    if tick - other.born < other.seconds * rate then living[#living + 1] = other end
  end
  if #living >= MOST_AT_ONCE then table.remove(living, 1) end
  table.insert(living, effect)
  state.effects = living
end

function effects.draw()
  for _, effect in ipairs(state.effects or {}) do
    local draw, age = effects.kinds[effect.kind], age_of(effect)
    if draw and age < 1 then draw(setmetatable({ colour = hud.colour(effect.colour) }, { __index = effect }), age) end
  end
end

---Words that rise from a point and fade.
---@param text string|number
---@param x number
---@param y number
---@param colour Colour?
function effects.float(text, x, y, colour)
  effects.add { kind = "float", seconds = 0.9, text = text, x = x, y = y, colour = colour or "text" }
end

function effects.kinds.float(effect, age)
  local y = effect.y - 24 * age * (2 - age)
  local style, opacity = { font = "title", align = "center" }, 3 * (1 - age)
  for _, offset in ipairs(OUTLINE) do
    gfx.text(effect.text, effect.x + offset[1], y + offset[2], gfx.fade("#000000", opacity * opacity), style)
  end
  gfx.text(effect.text, effect.x, y, gfx.fade(effect.colour, opacity), style)
end

---A rectangle that lights up for a moment.
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour?
function effects.flash(x, y, width, height, colour)
  effects.add { kind = "flash", seconds = 0.2, x = x, y = y, width = width, height = height, colour = colour }
end

function effects.kinds.flash(effect, age)
  if options.reduced_motion then return end
  local colour = gfx.fade(effect.colour or "#ffffff", 0.8 * (1 - age))
  gfx.rect(effect.x, effect.y, effect.width, effect.height, colour)
end

---A rectangle that is squashed flat, as a cleared line is.
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
function effects.collapse(x, y, width, height, colour)
  effects.add { kind = "collapse", seconds = 0.17, x = x, y = y, width = width, height = height, colour = colour }
end

function effects.kinds.collapse(effect, age)
  local height = math.ceil(effect.height * (1 - age))
  gfx.rect(effect.x, effect.y + (effect.height - height) // 2, effect.width, height, effect.colour)
end

---A streak in the rectangle that something has just fallen through.
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
function effects.trail(x, y, width, height, colour)
  effects.add { kind = "trail", seconds = 0.25, x = x, y = y, width = width, height = height, colour = colour }
end

function effects.kinds.trail(effect, age)
  local bottom, colour = effect.y + effect.height, gfx.fade(effect.colour, 0.05 * (1 - age))
  for step = 1, 8 do
    local height = effect.height * (1 - age) * step // 8
    gfx.rect(effect.x, bottom - height, effect.width, height, colour)
  end
end

---A rectangle that bursts into falling pieces.
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour Colour
function effects.shards(x, y, width, height, colour)
  effects.add { kind = "shards", seconds = 0.6, x = x, y = y, width = width, height = height, colour = colour }
end

function effects.kinds.shards(effect, age)
  local count = math.min(32, 6 + effect.width // 8)
  local colour, size = gfx.fade(effect.colour, 2 * (1 - age)), age < 0.5 and 3 or 2
  for shard = 1, count do
    -- This looks like chance, but comes out the same in every frame.
    local across, lift = (shard - 0.5) / count, (shard * (shard + effect.y) * 0.618 + effect.born * 0.37) % 1
    local x = effect.x + effect.width * across + (across - 0.5) * (24 + 48 * lift) * age
    local y = effect.y + effect.height * lift - 56 * (1 - lift) * age + 72 * age * age
    gfx.rect(x - 1, y - 1, size, size, colour)
  end
end

---A circle that spreads from a point.
---@param x number
---@param y number
---@param radius number
---@param colour Colour
function effects.ripple(x, y, radius, colour)
  effects.add { kind = "ripple", seconds = 0.35, x = x, y = y, radius = radius, colour = colour }
end

function effects.kinds.ripple(effect, age)
  gfx.ring(effect.x, effect.y, effect.radius * age * (2 - age), gfx.fade(effect.colour, 1 - age), 2)
end

---Shakes whatever is drawn at `effects.offset`, by up to this many pixels.
---@param pixels number
function effects.shake(pixels) effects.add { kind = "shake", seconds = 0.25, pixels = pixels } end

---Where the shake has the picture now: pass it to `gfx.translate`.
---@return integer x
---@return integer y
function effects.offset()
  if options.reduced_motion then return 0, 0 end
  local reach = 0
  for _, effect in ipairs(state.effects or {}) do
    if effect.kind == "shake" then reach = math.max(reach, effect.pixels * (1 - age_of(effect))) end
  end
  return math.floor(reach * math.sin(run.tick * 2.4) + 0.5), math.floor(reach * math.cos(run.tick * 1.7) + 0.5)
end

return effects
