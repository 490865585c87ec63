rules.sprites = 2000 -- how many
rules.speed = 2 -- at most, in pixels a tick along each axis
