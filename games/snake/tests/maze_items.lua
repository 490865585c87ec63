local h = require("tests._helpers")

---A maze whose second row is given. The snake is two cells long, and only a test puts food down.
local function maze(row, below)
  local floor = ("."):rep(#row)
  local function setup()
    rules.levels = { { title = "Mine", food = 9, rows = { floor, row, below or floor, floor, floor } } }
    rules.start_length = 2
    h.bare()
  end
  return { mode = "maze", setup = setup }
end

local function cells_of(kind)
  local cells = {}
  for index, item in ipairs(h.items(kind)) do
    cells[index] = { item.x, item.y }
  end
  return cells
end

test("a door is a wall", maze(".>A....a"), function(t)
  local deaths = t.watch("died")
  h.step(t)
  t.equal(deaths[1].cause, "wall")
end)

test("the last key of a colour opens its doors, and no others", maze(".>aaAA.Bb"), function(t)
  h.step(t)
  t.equal(#h.items("gold_door"), 2)
  h.steps(t, 3)
  t.equal({ h.head(), #h.items("gold_door"), #h.items("blue_door") }, { { 6, 2 }, 0, 1 })
  t.equal({ state.score, state.snakes[1].eaten, #state.snakes[1].body }, { 0, 0, 2 })
end)

test("a crate is pushed, and breaks on a wall without hurting", maze(".>o.#..."), function(t)
  h.step(t)
  t.equal({ h.head(), cells_of("crate") }, { { 3, 2 }, { { 4, 2 } } })
  h.step(t)
  t.equal({ h.head(), cells_of("crate"), state.snakes[1].alive }, { { 4, 2 }, {}, true })
  t.wait(1.6)
  t.equal(cells_of("crate"), {}, "with no water to cross it stays away")
end)

test("a crate bridges water, and comes back while there is more", maze(".>o~" .. ("."):rep(14) .. "~"), function(t)
  h.steps(t, 3)
  t.equal({ h.head(), cells_of("bridge"), cells_of("water") }, { { 5, 2 }, { { 4, 2 } }, { { 19, 2 } } })
  t.wait(1.3)
  t.equal(cells_of("crate"), { { 3, 2 } })
end)

test("water drowns a snake", maze(".>~....."), function(t)
  h.step(t)
  t.equal(state.snakes[1].alive, false)
end)

test("a beetle turns back at a wall", maze(".>......", "....=.#."), function(t)
  local seen = {}
  for index = 1, 4 do
    t.wait(0.4)
    seen[index] = h.items("beetle")[1].x
  end
  t.equal(seen, { 6, 6, 5, 4 })
end)

test("a crab turns right at a wall", maze(".>......", "....@.#."), function(t)
  t.wait(4 * 0.3)
  t.equal(cells_of("crab"), { { 6, 5 } })
end)

test("a creature never steps right up to a head", maze(".^......", "=......."), function(t)
  t.wait(1.9)
  t.equal(cells_of("beetle"), { { 1, 3 } })
end)

test("the mazes of the mode maze bring no new kinds into its rules", { mode = "maze" }, function(t)
  local kinds = {}
  for kind in pairs(rules.items) do
    table.insert(kinds, kind)
  end
  t.equal({ kinds, #rules.levels }, { { "food", "portal", "wall" }, 14 })
end)

local function parse(text) return require("play.level_files").parse(text, "mine.txt") end

test("every apple that is drawn must be eaten", function(t)
  local rows = ">.**\n...*\n....\n....\n"
  local levels = parse("Level: A\n" .. rows .. "Level: B\nFood: 2\n" .. rows .. "Level: C\nFood: 7\n" .. rows)
  t.equal({ levels[1].food, levels[2].food, levels[3].food }, { 3, 3, 7 })
end)

test(
  "every shipped maze is written as it is read",
  { mode = "adventure" },
  function(t) t.equal(parse(require("play.level_files").write(rules.levels)), rules.levels) end
)

for setting, message in pairs {
  ["Par: soon"] = 'mine.txt:2: Par must be a whole number from 1 to 3600, not "soon"',
  ["Theme: Mars"] = "mine.txt:2: Theme must be one of meadow, ",
  ["..B."] = "mine.txt:2: door B needs a key, drawn as b",
} do
  test(
    "a maze is refused for " .. setting,
    { fails = message },
    function() parse("Level: A\n" .. setting .. "\n>...\n....\n....\n....") end
  )
end
