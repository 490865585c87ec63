rules.squares = 10000 -- how many
rules.side = 4 -- in pixels
rules.speed = 2 -- at most, in pixels a tick along each axis
