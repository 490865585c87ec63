-- Every number and table that shapes Breakout. Change one and save: the running game follows.
-- Distances are pixels, speeds are pixels a tick (60 ticks make a second), and waits are seconds.

rules.palette = require("lib.palette")

-- A new size waits for the next run. A field too large for the screen is drawn smaller.
rules.field = { columns = 14, height = 322, brick_width = 28, brick_height = 14 }
rules.field.fills_screen = false -- true: it has the screen's whole width, and the figures stand above it
rules.field.scenery = false -- "meadow", "reef", "forge", "peak" or "orbit"; with false they take turns
rules.field.plain_look = false -- true: no scenery, and no sparks

rules.lives = 5 -- at the start
rules.most_lives = 9
rules.levels = false -- or a list of levels, to play in place of a file in levels/
rules.clear_points = 1000 -- for clearing a level
rules.ending_seconds = 1.5 -- after a cleared level, and after the last life
rules.skip_after = 40 -- with no brick broken for this long, the level may be skipped; false for never

rules.paddle = {
  width = 56,
  height = 8,
  lift = 8, -- the gap beneath it
  step = 14, -- how much a bonus widens or narrows it
  narrowest = 28,
  widest = 126,
  speed = 7.5, -- with a key, or a stick pushed all the way
  acceleration = 1.25, -- so that a tap moves it only a little
  widest_angle = 62, -- degrees from straight up, for a ball that meets its very end
  catches_edge = true, -- false: the ball's centre must be over it
  sides = { "bottom" }, -- by player: "bottom", "top", "left" or "right"; the computer steers any left over
  computer_speed = 3, -- of a paddle that has no player
  upright_actions = { "left", "right" }, -- these steer a paddle on the left or the right side: up, and down
  colours = { "cyan", "orange", "green", "purple" }, -- by player; a name in the palette, or "#rrggbb"
}

rules.ball = {
  radius = 4,
  colour = "text",
  speed = 3, -- on the first level
  gain_a_level = 0.06,
  gain_a_return = 0.04, -- each time it leaves a paddle, until the life or the level ends
  top_speed = 6,
  bricks_at_once = 2, -- how many it hits where it lands on the seam between them
  flattest_angle = 15, -- it never flies closer to level than this many degrees
  nudge_after = 4, -- with no paddle met and no brick broken for this long, bounces go astray; or false
  nudge_angle = 12, -- by up to this many degrees
  recall_after = 20, -- and after this long it returns to the paddle; or false
}

rules.serve = {
  delay = 0.8, -- until the ball appears
  launch_after = 5, -- a held ball leaves by itself; false to wait for ever
  angle = 20, -- degrees from straight up, towards the way that the paddle last moved
}

-- A heading is `dx, dy`: how far the ball goes right and down for each pixel of its speed.
---@param degrees number
local function upwards(degrees) return math.sin(math.rad(degrees)), -math.cos(math.rad(degrees)) end

rules.aim = {
  -- The heading of a new ball.
  serve = function(_, paddle) return upwards(rules.serve.angle * paddle.facing) end,
  -- The heading of a ball that meets a paddle: the nearer the end, the wider the angle.
  rebound = function(ball, paddle)
    local offset = (ball.x - paddle.x) / (paddle.width / 2)
    return upwards(rules.paddle.widest_angle * math.max(-1, math.min(1, offset)))
  end,
}

rules.blast_delay = 0.15 -- between an explosion and the end of its neighbours
rules.healing = { every = 4, up_to = 3 } -- for bricks that heal

rules.descent = {
  wait = false, -- the bricks move down a row this often; false for never
  less_a_level = 1,
  shortest_wait = 3,
  overrun_rows = 8, -- swept away, with a life, when a brick would cross the line
}

-- Bricks, by their letter in a level. Each takes one hit, unless it has `hits`.
rules.bricks = {
  d = { points = 100, colour = "red" },
  e = { points = 100, colour = "orange" },
  f = { points = 100, colour = "green" },
  g = { points = 100, colour = "blue" },
  h = { points = 100, colour = "yellow" },
  i = { points = 100, colour = "purple" },
  j = { points = 100, colour = "text" },
  k = { points = 100, colour = "#5c5552" },
  F = { points = 100, colour = "green" },
  G = { points = 100, colour = "blue" },
  H = { points = 100, colour = "yellow" },
  I = { points = 100, colour = "purple" },
  J = { points = 100, colour = "text" },
  K = { points = 100, colour = "cyan" },
  a = { points = 100, colour = "#7d86ad", hits = 1 },
  b = { points = 200, colour = "#a3abcf", hits = 2 },
  c = { points = 300, colour = "#cbd2ee", hits = 3 },
  v = { points = 400, colour = "#b7a6e8", hits = 4, hidden = true },
  x = { points = 200, colour = "#2fb59a", hits = 1, heals = true },
  y = { points = 400, colour = "#2fb59a", hits = 2, heals = true },
  z = { points = 600, colour = "#2fb59a", hits = 3, heals = true },
  ["*"] = { points = 200, colour = "#c22e3c", mark = "×", explodes = true },
  ["!"] = { points = 200, colour = "#2e8c46", mark = "+", grows = { "F", "G", "H", "I", "J", "K" } },
  ["#"] = { points = 1000, colour = "#a87c2e", needs_energy = true },
  ["@"] = { points = 1000, colour = "#9c4f9e", mark = "?", needs_energy = true, scatters = true },
  E = { points = 0, colour = "#434c78", unbreakable = true },
}

rules.drops = { speed = 1.5, width = 26, height = 12 } -- a bonus on its way down
rules.gun = { speed = 7, reload = 0.2 }

-- Bonuses, by name. `letter` stands for one in a level. `icon` is drawn on it as it falls, unless art/ has
-- a picture for that icon. One with `seconds` is in `state.active` while it lasts. `good` is left out where
-- nobody can tell. Those in one `group` end each other.
rules.bonuses = {
  points_200 = { letter = "0", icon = "200", good = true, points = 200 },
  points_500 = { letter = "1", icon = "500", good = true, points = 500 },
  points_1000 = { letter = "2", icon = "1K", good = true, points = 1000 },
  points_2000 = { letter = "3", icon = "2K", good = true, points = 2000 },
  points_5000 = { letter = "4", icon = "5K", good = true, points = 5000 },
  points_10000 = { letter = "5", icon = "10K", good = true, points = 10000 },
  wide = { letter = "+", icon = "← →", good = true, widen = 1 },
  extra_ball = { letter = "b", icon = "+●", good = true, balls = 1 },
  extra_life = { letter = "l", icon = "+♥", good = true, lives = 1 },
  sticky = { letter = "s", icon = "GLU", good = true, seconds = 20 },
  slow = { letter = "<", icon = "SLO", good = true, seconds = 20, speed = 0.65, ends = "fast" },
  energy = { letter = "m", icon = "NRG", good = true, seconds = 5, group = "ball" },
  gun = { letter = "p", icon = "GUN", good = true, seconds = 5 },
  floor = { letter = "w", icon = "FLR", good = true, seconds = 10 },
  explosive = { letter = "*", icon = "TNT", good = true, seconds = 10, shatters = true, group = "ball" },
  gold = { letter = "g", icon = "$$$", good = true, seconds = 20, fills_with = "points_1000" },
  magnet = { letter = "}", icon = "MAG", good = true, seconds = 20, pull = 2, group = "magnet" },
  more_time = { letter = "&", icon = "+7s", good = true, prolong = 7 },
  joker = { letter = "j", icon = "×2", good = true, gathers = 2 },

  narrow = { letter = "-", icon = "→←", good = false, widen = -1 },
  frozen = { letter = "f", icon = "ICE", good = false, seconds = 1, restarts = true },
  fast = { letter = ">", icon = ">>>", good = false, seconds = 20, speed = 1.35, ends = "slow" },
  darkness = { letter = "d", icon = "DRK", good = false, seconds = 20, light = 64 },
  ghost = { letter = "~", icon = "BOO", good = false, seconds = 20, still_for = 0.2 },
  chaos = { letter = "c", icon = "%!?", good = false, seconds = 10 },
  weak = { letter = "W", icon = "DUD", good = false, seconds = 10, fails = 0.4, group = "ball" },
  bad_magnet = { letter = "{", icon = "MAG", good = false, seconds = 20, pull = 2, group = "magnet" },
  cancel = { letter = "!", icon = "OFF", good = false, ends_all = true },

  random = { letter = "?", icon = "?", random = true },
}

-- The keys shown beside the field: a label, then an action.
rules.help = { { "Left", "left" }, { "Right", "right" }, { "Launch", "launch" } }

-- Each layer of the picture is a function that a mod can swap or wrap.
rules.draw = require("draw.layers")
