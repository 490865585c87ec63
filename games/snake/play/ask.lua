-- The game asks before it acts. These functions do the asking, and check the mods' answers.

local events = require("lib.events")
local expect = require("lib.expect")
local field = require("play.field")

local ask = {}

local RIVAL_VOLUME = 0.3

local function expect_player(player, name)
  if not state.snakes[player] then expect.whole(1, #state.snakes)(player, name) end
end

local function expect_kind(kind, name)
  if rules.items[kind] then return end
  local kinds = {}
  for known in pairs(rules.items) do
    table.insert(kinds, known)
  end
  expect.one_of(kinds)(kind, name)
end

local finite = expect.that(
  "a number",
  function(value) return type(value) == "number" and math.abs(value) < math.huge end
)
local coordinate = expect.whole(-1000, 1000)

local FIELDS = {
  player = expect_player,
  winner = expect.optional(expect_player),
  kind = expect_kind,
  item = expect.that("one of state.items", function(item) return type(item) == "table" end),
  direction = expect.one_of(field.DIRECTION_NAMES),
  points = finite,
  growth = finite,
  seconds = expect.number(0.001, 3600),
  x = coordinate,
  y = coordinate,
}

---@param event string
---@param e table
---@param fields string[]
function ask.check(event, e, fields)
  for _, name in ipairs(fields) do
    FIELDS[name](e[name], "e." .. name .. ' in the event "' .. event .. '"')
  end
end

---Emits an event about a snake, and gives it back as the mods left it.
---@param event string
---@param snake Snake
---@param e table
---@param fields string[]? those that the game goes on to use
---@return table
function ask.about(event, snake, e, fields)
  e.player, e.snake = snake.player, snake
  emit(event, e)
  if fields then ask.check(event, e, fields) end
  return e
end

---@param e table
local function add_snake(e) e.snake = state.snakes[e.player] end

-- A player's command is carried out on their snake. Rivals are heard from afar.
events.players {
  prepare = add_snake,
  find = function(e, event)
    ask.check(event, e, { "player" })
    add_snake(e)
    return e.snake
  end,
  volume = function(e) return e.snake and e.snake.rival and RIVAL_VOLUME or 1 end,
}

-- These are about no snake, unless whoever emits one names a player.
for _, event in ipairs { "place", "shift", "remove", "round_end", "game_over" } do
  events.prepare(event, add_snake)
end

return ask
