-- What each rule may be. A wrong value is refused by name before it can break a run.

local expect = require("lib.expect")

local seconds, amount = expect.number(0, 3600), expect.number(0, 1e9)
local rows = expect.whole(0, 64)
local switch, colour, all = expect.optional(expect.boolean), expect.named_colour, expect.fields

local timing = expect.that(
  "a number of seconds, or a function that gives one",
  function(value) return type(value) == "function" or type(value) == "number" and value >= 0 and value <= 3600 end
)

local picture = expect.that('1 to 8 rows of up to 8 cells, such as { "#.", "##" }', function(value)
  if type(value) ~= "table" or #value > 8 then return false end
  return (pcall(blocks.shape, { turns = { value } }))
end)

local move = expect.optional(
  expect.one_of { "left", "right", "soft_drop", "hard_drop", "rotate_cw", "rotate_ccw", "rotate_180", "hold" }
)

---The name of a file in the folder, or else a part itself, which play/parts.lua checks.
---@param folder string
---@return Expectation
local function part(folder)
  local file = expect.part(folder)
  return function(value, name)
    if type(value) ~= "table" then file(value, name) end
  end
end

local layers = all("background well stack ghost piece previews hud overlay cell", expect.callable)
for name in ("joined_cell plate tint"):gmatch("%S+") do
  layers[name] = expect.optional(expect.callable)
end

local ACTIONS = "left right soft_drop hard_drop rotate_cw rotate_ccw rotate_180 hold"

-- These two come first, because the checks of other rules read them.
expect.rules {
  palette = expect.palette,
  bots = expect.each {
    think = seconds,
    tap = seconds,
    lookahead = expect.whole(0, 6),
    breadth = expect.whole(1, 50),
    holds = expect.boolean,
    greedy = expect.boolean,
    spins = switch,
    finesse = switch,
  },
}

expect.rules {
  width = expect.whole(4, 32),
  height = expect.whole(4, 60),
  hidden_rows = rows,
  wells = expect.whole(1, 4),
  pieces = part("pieces"),
  rotation = part("rotations"),
  dealer = part("dealers"),
  scoring = part("scorings"),
  extra_pieces = expect.list({ name = expect.text, rows = picture, colour = expect.optional(colour) }, 0),
  deal_seed = expect.optional(
    expect.that("a number or a string", function(value) return type(value) == "number" or type(value) == "string" end)
  ),
  gravity = expect.optional(timing),
  lines_per_level = expect.whole(1, 1000000),
  level = expect.callable,
  goal = expect.optional { label = expect.text, left = expect.callable, timed = switch },
  top_out = all("enters_overlapping locks_overlapping locks_above", switch),
  rounds_to_win = expect.whole(1, 99),
  round_pause = seconds,
  countdown = seconds,
  first_wait = seconds,
  entry_delay = timing,
  clear_delay = timing,
  entry_drop = expect.boolean,
  entry_turn = expect.boolean,
  lock_delay = expect.optional(seconds),
  lock_resets = expect.whole(0, 1000000),
  drop_guard = seconds,
  ending_seconds = seconds,
  controls = all(ACTIONS, move),
  repeating = all(ACTIONS, switch),
  auto_repeat = all("charges_in_delays charges_at_walls before_gravity", switch),
  soft_drop = { locks = switch, carries_over = switch, delay = expect.optional(seconds), alone = switch },
  spins = expect.boolean,
  points = {
    lines = expect.list(amount),
    spin = expect.list(amount),
    mini = expect.list(amount),
    back_to_back = amount,
    combo = amount,
    all_clear = expect.list(amount),
    back_to_back_all_clear = amount,
    soft_drop = amount,
    hard_drop = amount,
  },
  attack = {
    lines = expect.list(rows),
    spin = expect.list(rows),
    mini = expect.list(rows),
    back_to_back = rows,
    combo = expect.list(rows),
    all_clear = rows,
  },
  opponent = expect.that("the name of a strength in rules.bots", function(name) return rules.bots[name] end),
  garbage_colour = colour,
  effects = expect.boolean,
  figures_to_draw = all("large small", expect.list(expect.text, 0)),
  draw = layers,
}

expect.rules { bots = expect.that("a table with a strength called demo", function(bots) return bots.demo end) }
