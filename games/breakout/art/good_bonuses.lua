-- The picture of each good bonus, in the inks of art/sprite.lua. Each stands for an `icon` in rules.lua: give a
-- bonus another icon, and that text is drawn in place of its picture.

-- In these two, 1 is the dark ink, 2 the main one and 3 the light one.
local COIN = [[
  ....111|
  ..11222|
  .122211|
  .122133|
  .122132|
  .122132|
  .122132|
  .122133|
  .122211|
  ..11222|
  ....111|
]]

local GEM = [[
  ...3333|
  ..32322|
  .322322|
  3331333|
  .122122|
  ..12122|
  ...1212|
  ....112|
  .....12|
  ......1|
]]

---@param picture string
---@param inks string
local function inked(picture, inks)
  return (picture:gsub("%d", function(digit) return inks:sub(digit, digit) end))
end

-- stylua: ignore start
---@type table<string, [string, string]> by name: the icon, and the picture
local pictures = {}

pictures.points_200 = { "200", inked(COIN, "Ooy") }
pictures.points_500 = { "500", inked(COIN, "sWw") }
pictures.points_1000 = { "1K", inked(COIN, "Yyw") }
pictures.points_2000 = { "2K", inked(GEM, "Ggw") }
pictures.points_5000 = { "5K", inked(GEM, "Ccw") }

pictures.points_10000 = { "10K", [[
  y.....y|
  yy...yy|
  yyy..yy|
  yyyyyyy|
  yyyyyyr|
  yyCyyrr|
  yyCyyyr|
  yyyyyyy|
  YYYYYYY|
  YYYYYYY|
]] }

pictures.wide = { "← →", [[
  ...w....|
  ..ww....|
  .wwwwww.|
  .wwwwww.|
  ..ww....|
  ...w....|
  ........|
  ccWWWWWW|
  CCssssss|
]] }

pictures.extra_ball = { "+●", [[
  ..........gg..
  ..........gg..
  ........gggggg
  ..wwww..gggggg
  .wwwwww...gg..
  wwwwwwwW..gg..
  wwwwwwwW......
  wwwwwwwW......
  wwwwwwWW......
  .wwwwWW.......
  ..WWWW........
]] }

pictures.extra_life = { "+♥", [[
  ..rrr..|
  .rnnrr.|
  rnnrrrr|
  rnrrrrr|
  rrrrrrr|
  Rrrrrrr|
  .Rrrrrr|
  ..Rrrrr|
  ...Rrrr|
  ....Rrr|
  .....Rr|
  ......R|
]] }

pictures.sticky = { "GLU", [[
  .gggggggggggg.
  ggwwgggggggggg
  gggggggggggggg
  GgggGGgggGGggG
  .ggG..ggG..gG.
  .ggG..ggG..gG.
  ..G...ggG.....
  ......ggG..g..
  ..g..gwggG.G..
  ..G..ggggG....
  ......GGG.....
]] }

pictures.slow = { "SLO", [[
  ..........g..g
  ...oooo...g..g
  ..oyyyyo..gggg
  .oyyOOyyo.gkgg
  .oyOyyOyo.gggg
  .oyOyOOyo.ggg.
  .oyyOyyyo.ggg.
  ..oyyOOOogggg.
  .gggggggggggg.
  GGGGGGGGGGGG..
]] }

pictures.energy = { "NRG", [[
  .....wccc.
  ....wccc..
  ...wccc...
  ..wccc....
  .wcccccccc
  wccccccccC
  ....cccCC.
  ...cccCC..
  ...ccCC...
  ..ccCC....
  ..cCC.....
  .cC.......
]] }

pictures.gun = { "GUN", [[
  .WWWWWWWWWW.y.
  WwwwwwwwwwWoyy
  sssssssssss.y.
  ssssssssss....
  .OOOO.s.......
  .OooOss.......
  OooO..........
  OooO..........
  OOOO..........
]] }

pictures.floor = { "FLR", [[
  .cccccc|
  ccwwwCC|
  cwCCCCC|
  cwCCCCw|
  cCCCCww|
  cCCCCCw|
  .cCCCCC|
  .cCCCCC|
  ..cCCCC|
  ...ccCC|
  .....cc|
]] }

pictures.explosive = { "TNT", [[
  ..........y.y
  ........WW.o.
  .......W..y.y
  .....sss.....
  ...ssssss....
  ..swwsssss...
  .swwsssssSS..
  .swssssssSS..
  .ssssssssSS..
  .sssssssSSS..
  ..sssssSSS...
  ...SSSSSS....
]] }

pictures.gold = { "$$$", [[
  ....www|
  ...yyyy|
  ...yyyy|
  ...YYYY|
  .......|
  .wwwww.|
  yyyyyyy|
  yyyyyyY|
  YYYYYYY|
]] }

pictures.magnet = { "MAG", [[
  wwww...|
  WWWW...|
  rrrr...|
  rrrr...|
  rrrr...|
  rrrr...|
  rrrrr..|
  Rrrrrrr|
  .Rrrrrr|
  ..RRRRR|
]] }

pictures.more_time = { "+7s", [[
  YYYYY|
  .c...|
  .cyyy|
  ..cyy|
  ...cy|
  ....y|
  ...c.|
  ..c.y|
  .c.yy|
  .cyyy|
  YYYYY|
]] }

pictures.joker = { "×2", [[
  ......y|
  ......r|
  .pp..rr|
  pppp.rr|
  p.ppprr|
  y..pprr|
  y..pprr|
  ...pprr|
  ..yyyyy|
  ..YYYYY|
]] }

return pictures
