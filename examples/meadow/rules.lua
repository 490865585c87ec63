rules.speed = 1.8 -- pixels a tick
rules.jump = 5.2 -- pixels a tick, upwards
rules.gravity = 0.26 -- pixels a tick, gained in each tick
rules.late_jump_seconds = 0.1 -- a jump still works this long after running off an edge
rules.coin_points = 10
