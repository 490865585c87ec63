-- Change a number and save: the running game follows.

rules.speed = 3 -- pixels that the player moves in a tick
rules.reach = 16 -- how near a coin must be, in pixels
rules.seconds = 30 -- how long a run lasts
rules.palette = require("lib.palette")
require("lib.colour_blind") -- an option that swaps its hues and adds patterns
