-- A level in miniature.

local hud = require("lib.hud")

local thumbnail = {}

local FEWEST_ROWS = 12

---@param rows string[]
---@param x number
---@param y number
---@param width number
---@param height number
function thumbnail.draw(rows, x, y, width, height)
  local depth = #rows
  while depth > FEWEST_ROWS and not rows[depth]:find("[^.]") do
    depth = depth - 1
  end
  local across, down = width // 14, math.min(height // depth, width // 24)
  local left, top = x + (width - 14 * across) // 2, y + (height - depth * down) // 2
  for row = 1, depth do
    for column, letter in rows[row]:gmatch("()([^.])") do
      local kind = rules.bricks[letter]
      local creature = kind and kind.creature and rules.creatures[kind.creature]
      local at_x, at_y = left + (column - 1) * across, top + (row - 1) * down
      if creature and creature.pictures then
        gfx.circle(at_x + across / 2, at_y + down / 2, creature.is_boss and across or down, hud.colour(kind.colour))
      elseif kind then
        local colour = kind.hidden and rules.palette.panel or hud.colour(kind.colour)
        gfx.rect(at_x, at_y, across - 1, down > 3 and down - 1 or down, colour)
      end
    end
  end
end

return thumbnail
