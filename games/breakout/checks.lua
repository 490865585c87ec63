-- What each rule may be. A wrong value is refused by name, before it can break a run.

local expect = require("lib.expect")
local optional, number, whole = expect.optional, expect.number, expect.whole

local flag, wait, points = optional(expect.boolean), number(0, 3600), whole(-1000000, 1000000)

local MOST_PADDLES = 8

local colour = expect.named_colour

local letter = expect.that(
  'one letter, digit or sign other than "."',
  function(value) return type(value) == "string" and value:find("^[!-~]$") and value ~= "." end
)

local function brick_letter(value) return rules.bricks[value] end
local bonus_name = expect.that("the name of a bonus", function(value) return rules.bonuses[value] end)

local BRICK = {
  points = points,
  colour = colour,
  mark = optional(expect.text),
  hits = optional(whole(1, 99)),
  hidden = flag,
  heals = flag,
  explodes = flag,
  grows = optional(expect.list(expect.that("the letter of a brick", brick_letter))),
  needs_energy = flag,
  scatters = flag,
  unbreakable = flag,
  creature = optional(expect.text),
}

local BONUS = {
  letter = optional(letter),
  icon = expect.text,
  picture = optional(expect.text),
  bare = flag,
  good = flag,
  seconds = optional(wait),
  restarts = flag,
  points = optional(points),
  lives = optional(whole(1, 99)),
  balls = optional(whole(1, 20)),
  widen = optional(whole(-20, 20)),
  speed = optional(number(0.1, 10)),
  pull = optional(number(0, 50)),
  fills_with = optional(bonus_name),
  fails = optional(number(0, 1)),
  shatters = flag,
  light = optional(number(1, 1000)),
  still_for = optional(wait),
  prolong = optional(wait),
  gathers = optional(whole(1, 10)),
  ends = optional(bonus_name),
  ends_all = flag,
  group = optional(expect.text),
  random = flag,
  apply = optional(expect.callable),
}

local function bricks(value, name)
  expect.each(BRICK)(value, name)
  for key in pairs(value) do
    letter(key, name .. "'s key")
  end
end

local function bonuses(value, name)
  expect.each(BONUS)(value, name)
  local owners = {}
  for key, bonus in pairs(value) do
    expect.text(key, name .. "'s key")
    local owner = owners[bonus.letter]
    if owner then error(("%s.%s.letter is %q, and so is %s's"):format(name, key, bonus.letter, owner), 0) end
    if bonus.letter then owners[bonus.letter] = key end
  end
end

local layers = {}
for name in pairs(rules.draw) do
  layers[name] = expect.callable
end
layers.thing = optional(expect.callable) -- a mod that lists the layers itself may leave it out

local function paddle_sides(value, name)
  expect.list(expect.one_of(require("play.sides").NAMES))(value, name)
  if #value > MOST_PADDLES then error(("%s may list %d at most"):format(name, MOST_PADDLES), 0) end
end

-- These come first because other rules refer to them.
expect.rules { palette = expect.palette }
expect.rules { bricks = bricks, bonuses = bonuses }

expect.rules {
  field = {
    columns = whole(2, 64),
    height = number(200, 2000),
    brick_width = number(8, 200),
    brick_height = number(4, 50),
    fills_screen = flag,
    scenery = optional(expect.one_of(require("art.scenery").NAMES)),
    plain_look = flag,
  },
  lives = whole(1, 99),
  most_lives = whole(1, 99),
  levels = optional(expect.list {
    title = optional(expect.text),
    author = optional(expect.text),
    bricks = expect.list(expect.text, 0),
    bonuses = optional(expect.list(expect.text, 0)),
  }),
  clear_points = points,
  ending_seconds = wait,
  skip_after = optional(wait),
  paddle = {
    width = number(4, 2000),
    height = number(2, 30),
    lift = number(0, 50),
    step = number(0, 500),
    narrowest = number(4, 2000),
    widest = number(4, 2000),
    speed = number(0.1, 200),
    acceleration = number(0.01, 200),
    widest_angle = number(0, 85),
    catches_edge = expect.boolean,
    sides = optional(paddle_sides),
    computer_speed = optional(number(0.1, 200)),
    upright_actions = optional { expect.action, expect.action },
    colours = expect.list(colour),
  },
  ball = {
    radius = number(1, 20),
    colour = colour,
    speed = number(0.1, 200),
    gain_a_level = number(0, 10),
    gain_a_return = number(0, 10),
    top_speed = number(0.1, 200),
    bricks_at_once = whole(1, 20),
    flattest_angle = number(0, 45),
    nudge_after = optional(wait),
    nudge_angle = number(0, 45),
    recall_after = optional(number(1, 3600)),
  },
  serve = { delay = wait, launch_after = optional(wait), angle = number(0, 85) },
  aim = { serve = expect.callable, rebound = expect.callable },
  blast_delay = wait,
  healing = { every = number(0.1, 3600), up_to = whole(1, 99) },
  descent = {
    wait = optional(number(0.1, 3600)),
    less_a_level = wait,
    shortest_wait = number(0.1, 3600),
    overrun_rows = whole(1, 500),
  },
  drops = { speed = number(0.1, 100), width = number(4, 200), height = number(4, 100) },
  gun = { speed = number(0.1, 200), reload = wait },
  help = expect.list({ expect.text, expect.action }, 0),
  draw = layers,
}
