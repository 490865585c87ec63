local level_file = require("play.level_file")

local EDITOR, EMPTY = { mode = "editor" }, "..............\n"

-- The grid has cells of 26 by 13, and is in the middle of the stage.
local function click_cell(t, column, row)
  t.point(320 + (column - 7.5) * 26, 172 + (row - 9.5) * 13)
  t.press("ui_click")
end

test("a painted level is saved in LBreakout's form", EDITOR, function(t)
  click_cell(t, 1, 1)
  t.press("ui_next")
  click_cell(t, 14, 18)
  t.press("ui_previous")
  t.press("ui_previous") -- the last brush is the weak ball
  click_cell(t, 1, 1)
  t.press("ui_save")
  local bricks = "d.............\n" .. EMPTY:rep(16) .. ".............e\n"
  local bonuses = "W.............\n" .. EMPTY:rep(17)
  local text = "Version: 1.00\nLevel:\n\nUntitled\nBricks:\n" .. bricks .. "Bonus:\n" .. bonuses
  t.equal({ t.offered() }, { text, "levels/mine" })
end)

test("a level is tried at a key, and the editor comes back with the result", EDITOR, function(t)
  t.press("ui_try")
  t.wait(2)
  t.equal(state.grid_editor.message, "There is nothing to break yet.")
  click_cell(t, 8, 5)
  t.press("ui_try")
  t.wait_until(function() return state.phase == "playing" end)
  emit("break", { brick = state.bricks[5][8] })
  t.ticks(1)
  t.equal({ state.grid_editor.is_trying, state.phase, save.get("set mine") }, { false, "menu" })
  t.ok(state.grid_editor.message:find("^Cleared in 0:00"))
end)

test("every brush can be drawn and tried, a mod's too", { mode = "editor", mods = { "vaults", "split" } }, function(t)
  local place = 0
  repeat
    click_cell(t, place % 14 + 1, place // 14 % 3 + 1)
    t.press("ui_next")
    place = place + 1
  until state.grid_editor.brush == 1
  t.draw()
  local level = state.grid_editor.levels[1]
  t.ok(table.concat(level.rows):find("V") and table.concat(level.bonuses):find("t"))
  t.press("ui_try")
  t.wait(2)
  t.draw()
  t.equal(state.phase, "playing")
end)

test("a title that would be read as a heading is refused", EDITOR, function(t)
  state.grid_editor.levels[1].title = " bricks : "
  t.press("ui_save")
  t.equal(t.offered(), nil)
  t.ok(state.grid_editor.message:find("title"))
end)

test("the shipped set is edited as a copy, and is written back as it was read", { mode = "sets" }, function(t)
  t.point(570, 328)
  t.press("ui_click")
  t.press("ui_save")
  t.equal({ t.offered() }, { assets.read("levels/campaign"), "levels/my campaign" })
end)

test("any level of a set can be picked, and keeps its own stars", { mode = "sets" }, function(t)
  t.equal(#state.picker.items, 24)
  t.press("ui_right")
  t.press("ui_confirm")
  t.equal(state.level.title, "Sunrise")
  emit("clear")
  t.ticks(1)
  t.press("leave")
  t.equal({ state.picker.chosen, state.picker.items[1].stars, state.picker.items[2].stars }, { 2, 0, 3 })
end)

local function one_level(title)
  local rows = {}
  for row = 1, 18 do
    rows[row] = "dddddddddddddd"
  end
  return level_file.write { { author = "", title = title, bricks = rows, bonuses = rows } }
end

test("a dropped set is taken under a name that can be saved, and other files are left", function(t)
  local function file_for(name, text) return emit("assets.dropped", { name = name, text = text }).file end
  t.equal(file_for("Mine", one_level("A")), "levels/Mine")
  t.equal(file_for("Mine.TXT", one_level("A")), "levels/Mine.TXT")
  t.equal(file_for("P.I.T.A.", one_level("A")), "levels/P.I.T.A..txt")
  t.equal(file_for("maze.txt", "Level: 1\n####\n"), nil)
end)

test(
  "a dropped set that is damaged is refused at its line",
  { fails = "Mine:6: a row needs 14" },
  function() emit("assets.dropped", { name = "Mine", text = (one_level("A"):gsub("ddd", "", 1)) }) end
)
