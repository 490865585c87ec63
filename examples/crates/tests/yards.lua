local level_file = require("level_file")

local ACTIONS = { l = "left", r = "right", u = "up", d = "down" }
local SOLUTIONS = {
  "rrr",
  "udrruulll",
  "rulurddrrrruuld",
  "urrrrurdlllddlulurrrr",
  "dlluuurrdduulldddrrrllluururddullddrruuurrdluldd",
  "luddrruulullrrrrdddldrllll",
}

test("each yard can be cleared in par, which opens the next", function(t)
  for index, solution in ipairs(SOLUTIONS) do
    t.equal(state.picker.chosen, index)
    t.ok(index == #SOLUTIONS or state.picker.items[index + 1].locked)
    t.press("ui_confirm")
    for step in solution:gmatch(".") do
      t.press(ACTIONS[step])
    end
    t.equal(state.picker.items[index].stars, 3)
  end
end)

test("what is written is read back", function(t)
  local text = "Yard: All\nPar: 7\n#.xoO\n&o...\n"
  t.equal(level_file.write(level_file.parse(text, "all.txt")), text)
end)

test("a yard that is built can be tried and saved", function(t)
  for name in ("down down confirm next confirm next left confirm next left confirm try"):gmatch("%S+") do
    t.press("ui_" .. name)
  end
  t.press("right")
  t.equal(state.grid_editor.message, "Cleared. Steps: 1")
  t.press("ui_save")
  local text, file = t.offered()
  t.equal(file, "levels/mine.txt")
  t.ok(text:find("\n#.@ox....#\n", 1, true), text)
end)
