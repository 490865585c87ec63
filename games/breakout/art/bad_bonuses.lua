-- The picture of each bad bonus, and of the gamble. art/good_bonuses.lua says how they are written.

-- stylua: ignore start
---@type table<string, [string, string]> by name: the icon, and the picture
local pictures = {}

pictures.narrow = { "→←", [[
  ...w....|
  ...ww...|
  wwwwww..|
  wwwwww..|
  ...ww...|
  ...w....|
  ........|
  ....rrWW|
  ....RRss|
]] }

pictures.frozen = { "ICE", [[
  ....c.w|
  ..c..cw|
  .cc...w|
  ...c..w|
  c...c.w|
  .wwwwww|
  c...c.w|
  ...c..w|
  .cc...w|
  ..c..cw|
  ....c.w|
]] }

pictures.fast = { ">>>", [[
  oo....yy.....
  ooo...yyy....
  .ooo...yyy...
  ..ooo...yyy..
  ...ooo...yyy.
  ....ooo...yyy
  ...ooo...yyy.
  ..ooo...yyy..
  .ooo...yyy...
  ooo...yyy....
  oo....yy.....
]] }

pictures.darkness = { "DRK", [[
  ....yyy.....
  ..yyyy...w..
  .yyyy...www.
  .yyy.....w..
  yyyy........
  yyyy........
  yyyyy.......
  Yyyyyy.....y
  .Yyyyyyyyyy.
  .YYyyyyyyyY.
  ..YYYYYYYY..
  ....YYYY....
]] }

pictures.ghost = { "BOO", [[
  ...www|
  ..wwww|
  .wwwww|
  wwkkww|
  wwkkww|
  wwwwww|
  wwwwwk|
  wwwwwk|
  wwwwww|
  WwWWwW|
  W.WW.W|
]] }

pictures.chaos = { "%!?", [[
  .wwwwwwwww.
  wwwwwwwwwww
  wkkwwwwwkkw
  wkkwwwwwkkw
  wwwwkkkwwww
  wwwwkkkwwww
  wwwwwwwwwww
  wkkwwwwwkkw
  wkkwwwwwkkw
  WwwwwwwwwwW
  .WWWWWWWWW.
]] }

pictures.weak = { "DUD", [[
  ........nnnn
  ......nnnnwn
  .....nnnnwnN
  ....nnnnwnnN
  ...nnnnwnNN.
  ...nnnwnnN..
  ..nnnwnNNN..
  ..nnwnnN....
  ..nwNNN.....
  ..w.........
  .w..........
  w...........
]] }

pictures.bad_magnet = { "MAG", [[
  ..ppppp|
  .pppppp|
  ppppPPP|
  pppP...|
  pppP...|
  pppP...|
  pppP...|
  PPPP...|
  wwww...|
  WWWW...|
]] }

pictures.cancel = { "OFF", [[
  ww....|
  www...|
  .www..|
  ..www.|
  ...www|
  ....ww|
  ...www|
  ..www.|
  .www..|
  www...|
  ww....|
]] }

pictures.random = { "?", [[
  .wwwwww.
  wwwwwwww
  ww....ww
  ......ww
  ....wwww
  ...wwww.
  ...ww...
  ........
  ...ww...
  ...ww...
]] }

return pictures
