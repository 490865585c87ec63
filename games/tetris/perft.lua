-- The board and pieces that `arcade perft` counts with. The published counts assume these places.

local shapes = require("play.shapes")
local srs = require("rotations.srs")

local WIDTH, HEIGHT, ENTRY_ROW = 10, 48, 20

local pieces = {}
for _, info in ipairs(require("pieces.tetrominoes")) do
  local shape = shapes.build(info, srs)
  local x, y = srs.entry(shapes.extent(shape, 1), WIDTH, ENTRY_ROW - 1)
  pieces[info.name] = { shape = shape, turn = 1, x = x, y = y }
end

return { width = WIDTH, height = HEIGHT, pieces = pieces }
