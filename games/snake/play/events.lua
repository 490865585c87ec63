-- The game asks before it acts. These functions do the asking, and check the mods' answers.

local commands = require("lib.events")
local expect = require("lib.expect")
local field = require("play.field")

local events = {}

local function expect_player(player, name) expect.whole(1, #state.snakes)(player, name) end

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
function events.check(event, e, fields)
  for _, name in ipairs(fields) do
    FIELDS[name](e[name], ('e.%s in the event "%s"'):format(name, event))
  end
end

---Emits an event about a snake, and gives it back as the mods left it.
---@param event string
---@param snake Snake
---@param e table
---@param fields string[]? those that the game goes on to use
---@return table
function events.ask(event, snake, e, fields)
  e.player, e.snake = snake.player, snake
  emit(event, e)
  if fields then events.check(event, e, fields) end
  return e
end

---Makes `event` a command that anyone may emit. One that needs a player is for the first, unless it
---names another.
---@param event string
---@param fields string[] those that `act` needs, with any `player` first
---@param act fun(e: table)
function events.obey(event, fields, act)
  commands.prepare(event, function(e)
    if fields[1] == "player" then e.player = e.player or 1 end
    e.snake = state.snakes[e.player]
  end)
  commands.obey(event, function(e)
    events.check(event, e, fields)
    e.snake = state.snakes[e.player]
    act(e)
  end)
end

return events
