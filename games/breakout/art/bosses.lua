-- The pictures of the bosses and their parts, in the inks of art/sprite.lua.

local bosses = {}

bosses.queen = [[
  .........y..yy|
  .........yy.yy|
  .ccc.....yyyyr|
  cwwcc....YYYYY|
  cwccccc.oooooo|
  cccccccokkoooo|
  .ccccccowwkkoo|
  ..Cccccowwrwoo|
  ....CCCoowwwoo|
  ..cccccooooooo|
  .cwccccOoookwk|
  .ccccC..Ooookk|
  ..CCC...SSSSSS|
  .......yywyyyy|
  .......SSSSSSS|
  ........YYyyyy|
  ..........SSSS|
  .............w|
]]

bosses.crab = [[
  ........www....|
  .......wwwww.yy|
  .......wwkkw.yy|
  ........wkk.yyy|
  .........rr.YYY|
  ......rrrrrrrrr|
  ....rrrnnnrrrrr|
  o..rrnnnrrrrrrr|
  .oorrnrrrrrrrrr|
  ...rrrrrrrkkkkk|
  ooorrrrrrrkwkwk|
  o..RRrrrrrrkkkk|
  ..ooRRRrrrrrrrr|
  .oo..oRRRRRRRRR|
  .o..oo..ooooooo|
  ....o..........|
]]

bosses.claw = [[
  ...rrr|
  .rrnnr|
  rrnnrr|
  rnrrrr|
  rrrrrR|
  rrrrw.|
  Rrrr..|
  Rrrrw.|
  .RRr..|
  ..RRw.|
]]

bosses.wyrm = [[
  w.........|
  ww.....o..|
  Www...ooo.|
  .Www.ggggo|
  ..Wggggggg|
  o.gggggggg|
  ooggkkgggg|
  .ogyyykkgg|
  ooGgyyryGg|
  ..GggyyGgg|
  ...GGggggg|
  ....Gggkgg|
  ....Gggggg|
  ....Gwkwkw|
  ....Gkrrrr|
  ....Gwkoyy|
  .....GGGGG|
]]

bosses.coil = [[
  ....o|
  ..ggo|
  .gggo|
  ggggg|
  gGgGg|
  ggggg|
  GgGgy|
  GGgyy|
  .GGYY|
  ..GYY|
]]

bosses.owl = [[
  .......ww......|
  .......www.....|
  c......wwwwwwww|
  cc.....wwwwwwww|
  ccc...wwCCCCwww|
  wccc..wCyyyyCCw|
  wwccc.wCyykkyCw|
  CwwcccwCyykkyCw|
  .CwwccwwCyyyCwo|
  cCCwwwwwwCCCwoo|
  .ccCwwWwwwwwwwo|
  ..ccCwWwwCwwwww|
  ...cCCWwwwwCwww|
  .....CWWwCwwwwC|
  .......WWwwwCww|
  ........WWWwwww|
  .........oo.WWW|
  ........o.oo...|
]]

bosses.mothership = [[
  ..............cccc|
  ............ccwwcc|
  ...........ccwgggg|
  ..........ccwggggg|
  ..........ccgkkggg|
  ..........ccgkwkgg|
  ..........CCcggggg|
  ......WWWWWWWWWWWW|
  ...WWWwwwwwwwwwwww|
  .ppppppppppppppppp|
  ppyyppprrpppyypppr|
  PPyyPPPrrPPPyyPPPr|
  ..ssssssssssssssss|
  .....SSSSSSSSSSSSS|
  ......rr......Snnn|
  ................ww|
]]

bosses.shield = [[
  ..cc|
  .cww|
  cwcc|
  ccCb|
  ccCb|
  Cccc|
  .CCc|
  ..CC|
]]

return bosses
