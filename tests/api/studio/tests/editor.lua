local editor = emit("studio").studio.editor

-- The grid is 5 by 3, and the cursor starts in its middle.
local function cell(column, row) return 200 + 40 * column, 92 + 40 * row end
local BUTTONS = {
  box = { 95, 328 },
  fill = { 160, 328 },
  erase = { 220, 328 },
  mirror = { 290, 328 },
  clear = { 480, 328 },
  previous = { 270, 15 },
  new = { 440, 15 },
  delete = { 570, 15 },
  file = { 570, 60 },
  title = { 570, 95 },
  goal_up = { 620, 129 },
  wraps = { 570, 163 },
  narrower = { 530, 197 },
  done = { 605, 324 },
}

local function level() return state.grid_editor.levels[state.grid_editor.index] end
local function rows(layer) return table.concat(level()[layer or "rows"], " ") end

local function press(t, names)
  for name in names:gmatch("%S+") do
    if BUTTONS[name] then t.point(table.unpack(BUTTONS[name])) end
    t.press(BUTTONS[name] and "ui_click" or "ui_" .. name:lower())
    t.draw()
  end
end

local function drag(t, ...)
  for _, spot in ipairs { ... } do
    t.point(cell(spot[1], spot[2]))
    t.hold("ui_click")
    t.ticks(1)
  end
  t.release("ui_click")
  t.ticks(1)
end

local function case(name, body)
  test(name, function(t)
    editor.open()
    body(t)
  end)
end

case("a quick stroke leaves no gap, and is one step to undo", function(t)
  drag(t, { 1, 2 }, { 5, 2 }, { 5, 30 })
  t.equal(rows(), "..... ##### ....#")
  t.draw()
  t.equal(t.pixel(cell(1, 2)), "#ff0000")
  press(t, "undo")
  t.equal(rows(), "..... ..... .....")
  press(t, "redo redo")
  t.equal(rows(), "..... ##### ....#")
end)

case("a held key paints as the cursor moves, and a stroke that changes nothing is no step", function(t)
  t.hold("ui_confirm")
  press(t, "right right right up")
  t.release("ui_confirm")
  t.ticks(1)
  press(t, "confirm left")
  t.equal(rows(), "....# ..### .....")
  press(t, "undo")
  t.equal(rows(), "..... ..... .....")
end)

case("a box follows the cursor back, and a fill stops at walls", function(t)
  press(t, "box")
  drag(t, { 2, 1 }, { 5, 3 }, { 3, 3 })
  t.equal(rows(), ".##.. .##.. .##..")
  press(t, "fill")
  drag(t, { 5, 2 })
  t.equal(rows(), ".#### .#### .####")
  press(t, "clear")
  t.equal(rows(), "..... ..... .....")
end)

case("the mirror repeats a stroke, but not what there is one of", function(t)
  press(t, "mirror")
  drag(t, { 1, 1 })
  press(t, "next")
  drag(t, { 1, 1 }, { 1, 2 })
  t.equal(rows(), "#...# <.... .....")
  press(t, "next")
  drag(t, { 2, 3 })
  t.equal(rows(), "#...# ..... .%...")
end)

case("an upper layer is erased alone, and the ground with all on it", function(t)
  press(t, "confirm PREVIOUS confirm ERASE")
  t.equal({ rows(), rows("bonuses") }, { "..... ..#.. .....", "..... ..... ....." })
  press(t, "confirm next erase")
  drag(t, { 3, 2 })
  t.equal({ rows(), rows("bonuses") }, { "..... ..... .....", "..... ..... ....." })
end)

case("a pad reaches every widget, and finds its way back to the grid", function(t)
  local now, reached, count = state.grid_editor, { { column = 3, row = 2 } }, 0
  local seen = {}
  for _, from in ipairs(reached) do
    for way in ("left right up down"):gmatch("%S+") do
      now.widget, now.column, now.row = from.widget, from.column, from.row
      t.press("ui_" .. way)
      local key = now.widget or now.column .. "," .. now.row
      if not seen[key] then
        seen[key], count = true, count + (now.widget and 1 or 0)
        table.insert(reached, { widget = now.widget, column = now.column, row = now.row })
      end
    end
  end
  -- Brushes, tools, the top row, two texts, three values with their arrows, and the commands.
  t.equal(count, 4 + 8 + 5 + 2 + 9 + 3)
  now.widget = 3
  press(t, "right")
  t.equal(now.widget, nil)
end)

case("fields are typed and stepped within their limits", function(t)
  press(t, "title")
  emit("input.text", { text = "方块 é and more" })
  emit("input.text", { text = "", erase = true })
  press(t, "confirm goal_up goal_up wraps narrower")
  emit("input.text", { text = "x" })
  t.equal({ level().title, level().goal, level().wraps }, { "方块 ", 2, true })
  t.equal({ rows(), rows("bonuses") }, { ".... .... ....", ".... .... ...." })
  press(t, "undo undo undo undo")
  t.equal({ level().title, rows() }, { nil, "..... ..... ....." })
end)

case("a try plays a copy, and the same key comes back", function(t)
  press(t, "confirm try")
  t.equal({ state.tried.rows[2], editor.is_trying(), editor.is_editing() }, { "..#..", true, false })
  press(t, "left confirm try")
  t.equal({ state.tried, rows(), editor.is_editing() }, { nil, "..... ..#.. .....", true })
end)

case("a level that the game refuses is shown, and neither tried nor saved", function(t)
  drag(t, { 1, 1 }, { 5, 1 })
  press(t, "try")
  t.equal({ state.tried, state.grid_editor.message }, { nil, "No roof." })
  press(t, "new save")
  t.equal({ t.offered() }, {})
  t.equal(state.grid_editor.index, 1)
  press(t, "delete delete save")
  t.equal({ t.offered() }, { "1:...../...../.....", "levels/mine.txt" })
end)

case("only a safe name can be typed for the file", function(t)
  press(t, "file")
  emit("input.text", { text = "/../ 2.lua " })
  press(t, "save")
  t.equal(select(2, t.offered()), "levels/mine 2lua.txt")
end)

case("leaving warns of unsaved work, until it has really been saved", function(t)
  press(t, "confirm save done")
  t.equal(state.is_done, nil)
  emit("assets.saved", { file = "levels/mine.txt" })
  press(t, "done")
  t.equal({ state.is_done, state.grid_editor }, { true })
end)
