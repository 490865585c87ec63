-- Who plays a well, where there are several: their name, their colour, and the rounds that they have won.

local hud = require("lib.hud")
local paint = require("draw.paint")

local COLOURS = { "cyan", "red", "green", "yellow" }
local PIP = 9

local seat = {}

---@param well Well
---@return Colour
function seat.colour(well) return hud.colour(COLOURS[(well.player - 1) % #COLOURS + 1]) end

---Such as "Player 2", "You" or "Hard bot".
---@param well Well
---@return string
function seat.name(well)
  if well.is_bot then return rules.opponent:gsub("^%l", string.upper) .. " bot" end
  if run.players == 1 or run.viewer == well.player then return "You" end
  return run.names[well.player] or ("Player " .. well.player)
end

---@param well Well
---@param x number
---@param y number
---@param width number
function seat.draw_name(well, x, y, width)
  local name = seat.name(well)
  gfx.push()
  gfx.clip(x, y - 2, width, 16)
  paint.words(
    name,
    x,
    y,
    seat.colour(well),
    { font = gfx.measure(name, { font = "title" }) < width and "title" or "text" }
  )
  gfx.pop()
end

---A pip for each round that is needed, lit for each that is won, from `x` in rows of `across`.
---@param well Well
---@param x number
---@param y number
---@param across integer
function seat.draw_rounds(well, x, y, across)
  if rules.rounds_to_win == 1 then return end
  for place = 0, math.min(rules.rounds_to_win, 3 * across) - 1 do
    local left, top = x + place % across * PIP, y + place // across * PIP
    gfx.rect(left, top, PIP - 2, PIP - 2, place < well.rounds_won and rules.palette.yellow or rules.palette.ground)
    gfx.frame(left, top, PIP - 2, PIP - 2, place < well.rounds_won and "#ffffff" or rules.palette.faint)
  end
end

return seat
