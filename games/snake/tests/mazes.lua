local h = require("tests._helpers")

local function parse(text) return require("play.level_files").parse(text, "levels/mine.txt") end

local function playing(rows, food)
  local function setup()
    rules.levels = {
      { title = "One", food = food or 2, rows = rows },
      { title = "Two", food = 1, rows = { "v...", "....", "....", "...." } },
    }
    rules.start_length, rules.food_growth = 2, 1
    h.bare()
  end
  return { mode = "maze", setup = setup }
end

local OPEN = { "........", ".>......", "........", "........" }

test("a portal keeps the heading", playing { "........", ".>1.....", ".....1..", "........" }, function(t)
  h.step(t)
  t.equal(h.head(), { 7, 3 })
end)

test("a portal that faces a wall is a crash", playing { "........", ".>1.....", ".....1#.", "........" }, function(t)
  local deaths = t.watch("died")
  h.step(t)
  t.equal(deaths[1].cause, "wall")
end)

test("a cleared maze gives points and a life, and the last one wins", playing(OPEN), function(t)
  h.serve(t, "food")
  h.serve(t, "food")
  t.wait_until(function() return state.round == 2 end)
  t.equal({ state.score, state.snakes[1].lives, save.get("best_maze") }, { 120, 4, 1 })
  t.equal({ state.width, h.head(), state.snakes[1].direction }, { 4, { 1, 1 }, "down" })
  h.serve(t, "food")
  t.wait(2)
  t.equal({ t.outcome().won, state.score }, { true, 230 })
end)

test("a crash costs a life but not the food eaten", playing(OPEN), function(t)
  local snake, deaths = state.snakes[1], t.watch("died")
  h.serve(t, "food")
  t.wait_until(function() return not snake.alive end)
  t.wait_until(function() return snake.alive end)
  t.equal({ h.head(), snake.eaten, snake.lives }, { { 2, 2 }, 1, 2 })
  t.wait(30)
  t.equal({ t.outcome().won, #deaths }, { false, 3 })
end)

test(
  "food keeps out of sealed rooms and dead ends",
  playing { ".>..#..#.", "....#..#.", "....####.", "........." },
  function(t)
    for _ = 1, 14 do
      local food = emit("place", { kind = "food" }).item
      t.ok(food.x <= 4, "food at column " .. food.x)
    end
    t.ok(emit("place", { kind = "food" }).item, "a dead end serves when all else is taken")
  end
)

test(
  "first_maze chooses where to begin",
  { mode = "maze", options = { first_maze = 12 } },
  function(t) t.equal(state.level.number, 12) end
)

test("a level file may be untidy", function(t)
  local tidy = { { title = "Mine: two", food = 3, wrap = true, rows = { "#...", ".v..", "1..1", "...." } } }
  t.equal(parse("Level: Mine: two\nFood: 3\nWrap: yes\n#...\n.v..\n1..1\n....\n"), tidy)
  t.equal(parse("-- mine\r\rLEVEL :  Mine: two \r\nwrap:YES\r\n food: 3\n\n  #... \n\t.v..\n\n1..1\n...."), tidy)
end)

local ROWS = ">...\n....\n....\n....\n"
local DAMAGED = {
  { ROWS, ':1: a maze begins with a line such as "Level' },
  { "Level: A\n\nLevel: B\n" .. ROWS, ":1: this maze has no rows" },
  { "Level: A\nFood: lots\n" .. ROWS, ':2: Food must be a whole number from 1 to 999, not "lots"' },
  { "Level: A\nWrap: maybe\n" .. ROWS, ":2: Wrap must be yes or no" },
  { "Level: A\nFod: 3\n" .. ROWS, ':2: "Fod" is not a setting' },
  { "Level: A\n" .. ROWS .. ".....", ":6: this row is 5 cells wide" },
  { "Level: A\n" .. ROWS .. "..█.", ':6: column 3 has "█"' },
  { "Level: A\n" .. ROWS .. "..<.", ":6: this maze already has a start" },
  { "Level: A\n" .. ROWS .. "..7.", ":6: portal 7 needs two ends, not 1" },
  { "Level: A\n....\n....\n....\n....", ":2: this maze has no start" },
  { "Level: A\n>...\n....", ":2: this maze is 4 by 2" },
}
for _, case in ipairs(DAMAGED) do
  test("a damaged level file says" .. case[2], function(t)
    local _, message = pcall(parse, case[1])
    local expected = "levels/mine.txt" .. case[2]
    t.equal(tostring(message):sub(1, #expected), expected)
  end)
end

test("filling a small maze clears it, and the run goes on", playing(OPEN, 999), function(t)
  local cells = {}
  for place = 1, 31 do
    table.insert(cells, { place % 8 + 1, place // 8 + 1 })
  end
  h.lay(1, "left", cells)
  h.serve(t, "food")
  t.wait(2)
  t.equal({ state.level.number, state.playing }, { 2, true })
end)
