-- The sparks, ripples, floating points and confetti that answer what happens. An effect names a snake
-- by its player, and finds its colour when it is drawn, so that `state` is the same on every theme.

local effects = require("lib.effects")
local paint = require("draw.paint")
local view = require("draw.view")

local MOST_BURSTS = 16 -- along a dead snake
local CONFETTI = { "red", "yellow", "cyan", "orange", "purple", "green" }

---@param x number its middle
---@param y number
---@param colour Colour
---@param born integer
---@param age number
local function draw_burst(x, y, colour, born, age)
  local size = view.cell_size()
  local box = { x = x - size / 2, y = y - size / 2, width = size, height = size, colour = colour, born = born }
  effects.kinds.shards(box, age)
end

-- This is one effect and not three, since draw/snake.lua looks for it to show the meal going down.
on("ate", function(e)
  local x, y = view.centre_of(e.item)
  local points = not e.snake.rival and e.points ~= 0 and e.points
  effects.add { kind = "bite", seconds = 0.9, x = x, y = y, item = e.item, points = points, player = e.player }
end)

function effects.kinds.bite(effect, age)
  local x, y, colour, points = effect.x, effect.y, view.item_colour(effect.item), effect.points
  if age < 0.66 then draw_burst(x, y, colour, effect.born, age / 0.66) end
  local ripple = { x = x, y = y, radius = 1.5 * view.cell_size(), colour = colour }
  if age < 0.4 then effects.kinds.ripple(ripple, age / 0.4) end
  if not points then return end
  local text = (points > 0 and "+" or "") .. (math.tointeger(points) or points)
  local ink = points > 0 and "#ffffff" or "#ff6070"
  local words = { text = text, x = x, y = math.max(y - view.cell_size() - 10, 28), colour = ink }
  effects.kinds.float(words, age)
end

on("died", function(e)
  if rules.ending_seconds == 0 then return end -- the last frame would freeze in mid-shake
  local body = e.snake.body
  for index = 1, #body, #body // MOST_BURSTS + 1 do
    local x, y = view.centre_of(body[index])
    effects.add { kind = "scales", seconds = 0.6, x = x, y = y, player = e.player }
  end
  if not e.snake.rival then effects.shake(5) end
end)

function effects.kinds.scales(effect, age)
  draw_burst(effect.x, effect.y, view.snake_colour(state.snakes[effect.player or 1]), effect.born, age)
end

on("maze_changed", function(e)
  if e.how == "pushed" then return end
  local size, x, y = view.cell_size(), view.centre_of(e.item)
  local colour = e.how == "sunk" and "#ffffff" or view.item_colour(e.item)
  effects.shards(x - size / 2, y - size / 2, size, size, colour)
  effects.ripple(x, y, size * (e.how == "sunk" and 2 or 1), colour)
  if e.how == "smashed" then effects.shake(3) end
end)

local function celebrate() effects.add { kind = "confetti", seconds = 1.5 } end

on("round_won", celebrate)
on("game_over", function(e)
  if not e.cancel and state.outcome.won and not (state.level or state.rounds_to_win) then celebrate() end
end, math.huge)

function effects.kinds.confetti(_, age)
  if options.reduced_motion then return end
  for piece = 1, 80 do
    local side, luck = piece % 2 * 2 - 1, paint.scatter(piece)
    local flight = age * (2 - age)
    local x = gfx.width / 2 + side * (200 - 330 * luck * flight)
    local y = gfx.height - (180 + 260 * paint.scatter(3 * piece)) * flight + 170 * age * age
    local colour = gfx.fade(rules.palette[CONFETTI[piece % #CONFETTI + 1]], 4 * (1 - age))
    gfx.rect(x, y, 4, 1 + (piece + run.tick // 4) % 4, colour)
  end
end
