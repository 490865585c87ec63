-- A game with nothing in it, for the tests of the API beside it.

action("left", "Left")
action("right", "Right")
option("volume", { default = 3, min = 0, max = 10 })

rules.speed = 1
rules.palette = { green = "#00ff00" }

-- A case draws by leaving a function here.
local easel = require("easel")
on("draw", function() easel.paint() end)
