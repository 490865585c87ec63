-- What the scenery is painted with. Each function works out its shapes once, and gives a function that
-- draws them.

local paint = {}

local WIDTH, HEIGHT = 640, 360
local BAND = 8 -- pixels of sky in each colour

---A number from 0 to 1 that looks like chance, but is always the same for the same `index` and `salt`.
---@param index number
---@param salt number
---@return number
function paint.chance(index, salt) return (index * index * 0.7549 + index * salt * 0.618 + salt * 0.377) % 1 end

---A sky that passes through these colours, from the top down.
---@param stops Colour[]
---@return fun()
function paint.sky(stops)
  local bands = {}
  for y = 0, HEIGHT - 1, BAND do
    local stop, share = math.modf(1 + (#stops - 1) * y / HEIGHT)
    table.insert(bands, gfx.mix(stops[stop], stops[stop + 1], share))
  end
  return function()
    for index, colour in ipairs(bands) do
      gfx.rect(0, (index - 1) * BAND, WIDTH, BAND, colour)
    end
  end
end

---Land, from a line down to the bottom of the screen.
---@param colour Colour
---@param step integer the pixels between the line's corners
---@param top_at fun(x: number, index: integer): number
---@return fun()
function paint.land(colour, step, top_at)
  local corners = { WIDTH, HEIGHT, 0, HEIGHT }
  for index = 0, math.ceil(WIDTH / step) do
    table.insert(corners, index * step)
    table.insert(corners, top_at(index * step, index))
  end
  return function() gfx.polygon(corners, colour) end
end

---Specks that drift and come round again: stars, snow, embers. Every third is larger and faster.
---@param count integer
---@param colour Colour
---@param dx number pixels a tick
---@param dy number
---@return fun()
function paint.specks(count, colour, dx, dy)
  local places = {}
  for index = 1, count do
    places[index] = { paint.chance(index, count) * WIDTH, index * 0.618 % 1 * HEIGHT, index % 3 == 0 and 2 or 1 }
  end
  return function()
    local rect, across, down = gfx.rect, dx * run.tick, dy * run.tick
    for _, place in ipairs(places) do
      local size = place[3]
      rect((place[1] + across * size) % WIDTH, (place[2] + down * size) % HEIGHT, size, size, colour)
    end
  end
end

---A fir tree, standing on this point.
---@param x number
---@param y number
---@param height number
---@param colour Colour
function paint.fir(x, y, height, colour)
  local half, top, waist = height * 0.3, y - height, y - height * 0.45
  local left, right = x - half, x + half
  gfx.polygon({ x, top, right - 3, waist, x + 3, waist, right, y, left, y, x - 3, waist, left + 3, waist }, colour)
end

return paint
