-- What each rule may be. A wrong value is refused by name before it can break a run.

local expect = require("lib.expect")
local field = require("play.field")
local level_files = require("play.level_files")
local maze_items = require("maze_items")
local shapes = require("draw.shapes")
local themes = require("draw.themes")

local optional = expect.optional
local side = expect.whole(field.SMALLEST, field.LARGEST)
local points = expect.number(-1000000, 1000000)
local growth = expect.whole(-1000, 1000)
local pause = expect.number(0, 60)
local step = expect.number(0.01, 10)
local tempo = expect.number(0.1, 10)
local colour = expect.named_colour

local item = expect.each {
  count = optional(expect.whole(0, 200)),
  points = optional(points),
  growth = optional(growth),
  seconds = optional(expect.number(0.1, 3600)),
  solid = optional(expect.boolean),
  teleports = optional(expect.boolean),
  shares = optional(expect.boolean),
  opens = optional(expect.text),
  pushable = optional(expect.boolean),
  return_seconds = optional(expect.number(0.1, 3600)),
  bridged_by = optional(expect.text),
  step_seconds = optional(expect.number(0.05, 60)),
  turns = optional(expect.one_of { "back", "right" }),
  shape = optional(expect.one_of(shapes.names)),
  emblem = optional(expect.one_of { "disc", "diamond", "square" }),
  colour = optional(colour),
}

local function items(kinds, name)
  item(kinds, name)
  local another_kind = optional(expect.that("a kind in rules.items", function(other) return kinds[other] end))
  for key, kind in pairs(kinds) do
    local path = name .. "." .. key
    if kind.shares and kind.teleports then error(path .. ".shares: a portal needs its cell to itself", 0) end
    another_kind(kind.opens, path .. ".opens")
    another_kind(kind.bridged_by, path .. ".bridged_by")
  end
  for _, needed in ipairs { "food", "wall", "portal" } do
    expect.that("a table", function(kind) return kind end)(kinds[needed], name .. "." .. needed)
  end
end

local function drawing(rows, name)
  expect.list(expect.text)(rows, name)
  local problem, row = level_files.problem(rows)
  if problem then error(("%s[%d]: %s"):format(name, row, problem), 0) end
end

expect.rules { palette = expect.palette } -- first, because other rules name its colours

expect.rules {
  food_points = points,
  food_growth = growth,
  step_seconds = step,
  speed_up = expect.number(0, 10),
  fastest_step = step,
  tempos = { slow = tempo, normal = tempo, fast = tempo },
  speed_level = expect.callable,
  width = side,
  height = side,
  wrap = expect.boolean,
  start_length = expect.whole(field.SHORTEST_SNAKE, 1000),
  start = optional {
    x = expect.whole(1, field.LARGEST),
    y = expect.whole(1, field.LARGEST),
    direction = expect.one_of(field.DIRECTION_NAMES),
  },
  lives = optional(expect.whole(1, 999)),
  tail_is_free = expect.boolean,
  turn_queue = optional(expect.whole(1, 100)),
  items = items,
  time_limit = optional(expect.whole(1, 86400)),
  rounds_to_win = optional(expect.whole(1, 99)),
  rival_count = expect.whole(0, 5),
  rival_skill = expect.number(0, 1),
  levels = optional(expect.list {
    title = expect.text,
    food = expect.whole(1, level_files.MOST_FOOD),
    wrap = optional(expect.boolean),
    par = optional(expect.whole(1, 3600)),
    theme = optional(expect.one_of(themes.names)),
    rows = drawing,
  }),
  first_level = expect.whole(1, 9999),
  read_levels = expect.callable,
  ready_seconds = pause,
  respawn_seconds = pause,
  ending_seconds = pause,
  field_theme = expect.one_of(themes.names),
  speed_label = optional(expect.text),
  snake_colours = expect.list(colour),
  help = expect.list({ expect.text, expect.action }, 0),
  draw = expect.fields("background field item snake cover hud overlay", expect.callable),
}

-- This comes after the checks, which have made sure that the mazes can be read.
on("setup", function()
  if rules.levels and maze_items.are_needed(rules.levels) then maze_items.add_to_rules() end
end, math.huge)
