local h = require("tests._helpers")

local ADVENTURE = { mode = "adventure" }
local GARDEN_GATE = 15 -- it has a key, and eight apples

local function pick(t, number)
  t.ticks(1)
  state.picker.chosen = number
  t.press("ui_confirm")
end

local function clear(t)
  state.snakes[1].eaten = state.level.food
  t.ticks(1)
end

test("the picker offers at least 30 mazes, and nothing moves behind it", ADVENTURE, function(t)
  local moves = t.watch("moved")
  t.wait(5)
  t.ok(#state.picker.items >= 30)
  t.equal({ #moves, state.picker.chosen, state.picker.items[1].stars }, { 0, 1, 0 })
end)

-- The first fourteen are those of the mode `maze`, which tests/bot.lua plays.
for number = 15, 36 do
  test("the bot wins three stars in maze " .. number, { mode = "adventure", demo = true }, function(t)
    t.equal(#rules.levels, 36, "the mazes that these tests cover")
    pick(t, number)
    t.wait_until(function() return state.maze_result end, 150)
    t.equal({ state.level.number, state.maze_result.stars }, { number, 3 })
  end)
end

for _, case in ipairs {
  { name = "in time and unhurt", seconds = 40, crashes = 0, stars = 3 },
  { name = "late", seconds = 41, crashes = 0, stars = 2 },
  { name = "hurt", seconds = 10, crashes = 1, stars = 2 },
  { name = "late and hurt", seconds = 41, crashes = 2, stars = 1 },
} do
  local setting = { mode = "adventure", setup = function() rules.levels[GARDEN_GATE].par = 40 end }
  test(("a maze cleared %s earns %d stars"):format(case.name, case.stars), setting, function(t)
    pick(t, GARDEN_GATE)
    for _ = 1, case.crashes do
      emit("die")
      emit("spawn")
    end
    state.seconds = case.seconds
    clear(t)
    t.press("ui_mazes")
    t.equal({ state.picker.chosen, state.picker.items[GARDEN_GATE].stars }, { GARDEN_GATE, case.stars })
  end)
end

test("a worse try takes no star away, and Next goes on", ADVENTURE, function(t)
  pick(t, 1)
  clear(t)
  t.press("ui_confirm")
  t.ok(state.maze_result, "a key that was meant for the snake chooses nothing")
  t.wait(1)
  t.press("ui_down")
  t.press("ui_confirm")
  t.equal({ state.level.number, state.playing, state.seconds }, { 1, true, 0 })
  state.seconds = 999
  clear(t)
  t.wait(1)
  t.press("ui_confirm")
  t.equal(state.level.number, 2)
  t.press("ui_mazes")
  t.equal(state.picker.items[1].stars, 3)
end)

test("neither the last life nor the last maze ends the run", ADVENTURE, function(t)
  pick(t, 36)
  t.wait_until(function() return state.maze_result end)
  t.equal({ state.maze_result.stars, state.maze_result.choices }, { 0, { "Again", "Mazes" } })
  t.wait(1)
  t.press("ui_confirm")
  t.equal(state.snakes[1].lives, 3)
  clear(t)
  t.wait(5)
  t.equal({ state.maze_result.choices, run.finished }, { { "Mazes", "Again" }, false })
end)

local HURRIED = { mode = "adventure", setup = function() rules.time_limit = 2 end }

test("a mod's time limit ends the maze, and earns no star", HURRIED, function(t)
  pick(t, 1)
  t.wait(2.1)
  t.equal({ state.maze_result.stars, run.finished }, { 0, false })
end)

test("a maze's apples fall alike on every try", ADVENTURE, function(t)
  local places = {}
  for try = 1, 2 do
    pick(t, 2)
    local apple = h.items("food")[1]
    places[try] = { apple.x, apple.y }
    t.press("ui_mazes")
  end
  t.equal(places[1], places[2])
end)

-- The editor ---------------------------------------------------------------------------------------------

local EDITOR = { mode = "editor" }

---The cursor begins in column 8 of row 7, ahead of the snake.
local function paint(t, brush)
  t.ticks(1)
  for _ = 2, brush do
    t.press("ui_next")
  end
  t.press("ui_confirm")
end

test("a maze is painted, tried and offered as a file that reads back", EDITOR, function(t)
  paint(t, 2)
  state.grid_editor.levels[1].food = 1
  t.press("ui_try")
  t.wait_until(function() return not state.grid_editor.is_trying end, 3)
  t.equal({ state.grid_editor.message, state.playing }, { "Cleared in 0:01", false })
  t.ticks(1)
  t.press("ui_save")
  local text, file = t.offered()
  local level = require("play.level_files").parse(text, file)[1]
  t.equal({ file, level.title, level.food, level.theme }, { "levels/mine/mine.txt", "My maze", 1, "meadow" })
  t.equal({ #level.rows, level.rows[7] }, { 14, "....>..*........" })
end)

test("a door with no key can be neither tried nor saved", EDITOR, function(t)
  paint(t, 6)
  t.press("ui_try")
  t.equal({ state.grid_editor.message, state.playing }, { "The gold door needs its key.", false })
  t.press("ui_save")
  t.equal(t.offered(), nil)
end)

test("a dropped file of mazes is taken, and another game's levels are not", function(t)
  local maze = "Level: A\n>...\n....\n....\n....\n"
  t.equal(emit("assets.dropped", { name = "Gift.TXT", text = maze }).file, "levels/mine/Gift.txt")
  t.equal(emit("assets.dropped", { name = "set", text = "Level:\nMe\nOne\nBricks:\n.............." }).file, nil)
end)
