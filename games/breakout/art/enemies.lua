-- The pictures of the enemies, and of what they throw, in the inks of art/sprite.lua.
-- Each enemy has two, which take turns.

local enemies = {}

enemies.bee = {
  [[
    .cc..S.|
    cwcc..S|
    .cccyyy|
    ..Cywky|
    ...ykky|
    ...yyyy|
    ...SSSS|
    ...yyyy|
    ....SSS|
    ......w|
  ]],
  [[
    .....S.|
    ......S|
    ....yyy|
    .ccywky|
    cwcykky|
    cCCyyyy|
    ...SSSS|
    ...yyyy|
    ....SSS|
    ......w|
  ]],
}

enemies.jellyfish = {
  [[
    ...nnnn|
    .nnwwnn|
    nnwnnnn|
    nnnkknn|
    nnnkknn|
    NnnnnnN|
    .NNNNNN|
    .p..p.p|
    .p..p.p|
    p..p..p|
    p..p...|
  ]],
  [[
    ...nnnn|
    ..nwwnn|
    .nwnnnn|
    .nnkknn|
    .nnkknn|
    .NnnnnN|
    ..NNNNN|
    ..p.p.p|
    ..p.p.p|
    ...p.p.|
    ...p.p.|
  ]],
}

enemies.imp = {
  [[
    p...y...|
    pp..yy..|
    ppp.rrrr|
    pPpprrrr|
    pPPryyrr|
    p.Prykrr|
    ...rrrrr|
    ...Rrwkw|
    ....RRRR|
    .....R..|
  ]],
  [[
    ....y...|
    ....yy..|
    ....rrrr|
    ..pprrrr|
    .ppryyrr|
    ppPrykrr|
    pPPrrrrr|
    pP.Rrwkw|
    p...RRRR|
    .....R..|
  ]],
}

enemies.penguin = {
  [[
    ....bbb|
    ...bbbb|
    ..bwwwb|
    ..bwkww|
    b.bwwwo|
    bbbwwwo|
    .Bbwwww|
    ..bwwww|
    ..bWwww|
    ..BBWWW|
    ..ooo..|
  ]],
  [[
    ....bbb|
    ...bbbb|
    ..bwwwb|
    ..bwkww|
    ..bwwwo|
    .bbwwwo|
    bBbwwww|
    b.bwwww|
    ..bWwww|
    ..BBWWW|
    ...ooo.|
  ]],
}

enemies.saucer = {
  [[
    ......ccc|
    .....cwgg|
    ....ccgkg|
    ....ccggg|
    ..WWWWWWW|
    WWyWWrWWy|
    sssssssss|
    ...SSSSSS|
    ......ggg|
  ]],
  [[
    ......ccc|
    .....cwgg|
    ....ccgkg|
    ....ccggg|
    ..WWWWWWW|
    WWrWWyWWr|
    sssssssss|
    ...SSSSSS|
    .......gg|
  ]],
}

enemies.bumper = {
  [[
    ....WWW|
    ..WWwww|
    .WwwNNN|
    .WwNNnn|
    WwNNnnn|
    WwNnnyy|
    WwNnnyw|
    WwNnnyw|
    WwNnnyy|
    WwNNnnn|
    .swNNnn|
    .swwNNN|
    ..sswww|
    ....sss|
  ]],
}

enemies.stinger = "yyy| SSS| yyy| .SS| .ww| ..w| ..w|"
enemies.ink = "...P| ..PP| .PpP| PpPP| PPPP| PPPP| .PPP|"
enemies.fireball = "o..o| r.oo| rroy| royy| royw| royw| .roy| ..rr|"
enemies.icicle = "ccw| Ccw| Ccw| .Cw| .Cw| .Cc| ..c| ..c|"
enemies.bolt = ".rr| rrw| rnw| rnw| rnw| rnw| .rn| ..r|"

return enemies
