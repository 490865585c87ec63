-- The rules of Snake. Change one and save: the game that you are playing changes with it.
-- Times are in seconds, and sizes are in cells.

-- Food

rules.food_points = 10 -- what one food scores
rules.food_growth = 1 -- how many cells it adds to the snake

-- Speed

rules.step_seconds = 0.14 -- the time from one cell to the next: smaller is faster
rules.speed_up = 0.008 -- each speed level takes this much off a step...
rules.fastest_step = 0.07 -- ...until a step is this short

-- The `tempo` option in the menu makes every step this many times as long.
rules.tempos = { slow = 1.4, normal = 1, fast = 0.7 }

-- The speed level rises with every tenth food.
function rules.speed_level(snake) return snake.eaten // 10 + 1 end

-- The field (a new size waits for the next run)

rules.width = 24
rules.height = 21
rules.wrap = false -- true: leave by one edge and come back by the other

-- The snake

rules.start_length = 4
rules.start = false -- or where its head begins, such as { x = 5, y = 3, direction = "down" }
rules.lives = 1 -- at the start of a run; false: as many as you need
rules.tail_is_free = true -- the head may enter the cell that the tail is leaving
rules.turn_queue = 3 -- how many quick turns are remembered; false: only the last one counts

-- What lies on the field. Add a kind of your own, and the game keeps `count` of them about:
--   gem = { count = 2, points = 50, growth = 0, seconds = 5, shape = "gem", colour = "cyan" },
rules.items = {
  food = { count = 1, shape = "apple", colour = "red" },
  wall = { solid = true, shape = "block", colour = "blue" },
  portal = { teleports = true, shape = "portal" },
}

-- Other ways to play: the files in modes/ use these

rules.time_limit = false -- or the length of a run
rules.rounds_to_win = false -- or how many times a player must be the last one alive
rules.rival_count = 0 -- computer snakes, up to 5
rules.rival_skill = 0.5 -- the share of its steps on which a rival thinks ahead, from 0 to 1
rules.read_levels = require("play.level_files").read
rules.levels = false -- or mazes to play in turn: try rules.read_levels("levels")
rules.first_level = 1

-- Pauses

rules.ready_seconds = 1 -- before a new snake sets off
rules.respawn_seconds = 1 -- before a dead snake with a life left comes back
rules.ending_seconds = 1.5 -- after a round, and before the results

-- The look. A colour is a name from the palette, or written like "#ff8426".

rules.palette = require("lib.palette")
rules.field_theme = "meadow" -- one of those in draw/themes.lua, unless the player chooses another
rules.speed_label = "Speed" -- what the speed level is called on screen; false hides it
rules.snake_colours = { "green", "orange", "cyan", "purple", "yellow", "text" } -- the first is yours

-- The keys shown on screen, as { label, action }.
rules.help = { { "Go up", "up" }, { "Go down", "down" }, { "Go left", "left" }, { "Go right", "right" } }

-- The layers of the picture, from the back to the front. Each is a function that a mod can replace.
rules.draw = {
  background = require("draw.scenery"),
  field = require("draw.ground"),
  item = require("draw.item"),
  snake = require("draw.snake"),
  cover = function() end,
  hud = require("draw.panels"),
  overlay = require("draw.banner"),
}
