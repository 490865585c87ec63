local studio = emit("studio").studio

local function case(name, body)
  test(name, function(t)
    local items = {}
    for index = 1, 8 do
      items[index] = { title = ("Level %d "):format(index):rep(index), stars = index % 4, locked = index == 3 }
    end
    studio.picker.open(items)
    body(t)
  end)
end

case("the cursor crosses pages sideways, and stops at the ends", function(t)
  local steps = { { "left", 1 }, { "up", 1 }, { "down", 4 }, { "right", 5 }, { "right", 6 }, { "right", 8 } }
  table.move(
    { { "right", 8 }, { "left", 7 }, { "left", 3 }, { "next", 8 }, { "next", 8 }, { "previous", 2 } },
    1,
    6,
    7,
    steps
  )
  for number, step in ipairs(steps) do
    t.press("ui_" .. step[1])
    t.draw()
    t.equal(state.picker.chosen, step[2], "step " .. number)
  end
end)

case("a locked item is dimmed, and can't be picked", function(t)
  t.draw()
  t.equal(t.pixel(320, 60), "#ff0000")
  t.ok(t.pixel(516, 60) ~= "#ff0000")
  t.point(516, 60)
  t.press("ui_click")
  t.equal({ state.picked, state.picker.chosen }, { nil, 3 })
  t.point(320, 60)
  t.press("ui_click")
  t.equal({ state.picked, studio.picker.is_open() }, { 2, false })
end)

case("the press of a button does nothing in what it opens", function(t)
  for name in ("down down confirm"):gmatch("%S+") do
    t.press("ui_" .. name)
  end
  t.equal({ studio.picker.is_open(), #state.grid_editor.undos }, { false, 0 })
end)

test("an empty picker picks nothing", function(t)
  studio.picker.open {}
  for name in ("right next confirm down up left"):gmatch("%S+") do
    t.press("ui_" .. name)
    t.draw()
  end
  t.equal(state.picked, nil)
end)
