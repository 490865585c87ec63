local h = require("tests._helpers")

local function colour_at(t, column, row, inset)
  local x, y = h.well().view:corner(column, row)
  t.draw()
  return t.pixel(x + inset, y + inset)
end

test("hint marks the obvious place", { mods = { "hint" } }, function(t)
  h.begin(t, h.rows("##.#######", 4), "I")
  t.equal({ colour_at(t, 3, 1, 2), colour_at(t, 3, 4, 2) }, { rules.palette.text, rules.palette.text })
  emit("garbage", { hole = 10 })
  t.wait(0.5)
  t.equal(colour_at(t, 3, 5, 2), rules.palette.text, "after the stack has risen")
end)

test("daring adds a fifth for each row up", { mods = { "daring" } }, function(t)
  local locks = t.watch("locked")
  h.begin(t, { "###....###", table.unpack(h.rows("#########.", 5)) }, "I")
  t.press("hard_drop")
  t.equal(locks[1].points, 200)
end)

test("pebbles join each bag", { mods = { "pebbles" } }, function(t)
  local well, cells = h.well(), 0
  for _ = 1, 9 do
    t.wait_until(function() return well.piece end)
    cells, well.piece = cells + #well:cells(), nil
  end
  t.equal(cells, 7 * 4 + 1 + 3)
end)

test("pentominoes have five cells", { mods = { "pentominoes" } }, function(t)
  t.wait_until(function() return h.well().piece end)
  t.equal(#h.well():cells(), 5)
end)

test("the shovel digs once, and again after ten lines", { mods = { "shovel" } }, function(t)
  local well = h.begin(t, { "#.........", "##........", "###......." }, "O")
  h.play(t, "shovel shovel")
  t.equal(h.stack(), { "#.........", "##........" })
  well.lines = 10
  h.play(t, "shovel shovel")
  t.equal(h.stack(), { "#........." })
end)

test("the tide rises every twenty seconds, and lifts the piece", { mods = { "tide" } }, function(t)
  t.wait(19.8)
  local well = h.begin(t, {}, "O")
  h.put(well, 1, 5, 1)
  t.wait_until(function() return #h.stack() == 1 end)
  t.equal({ run.tick, h.row() }, { 1200, 3 })
end)

test("a stiff piece turns once", { mods = { "stiff" } }, function(t)
  h.begin(t, {}, "TT")
  h.play(t, "rotate_cw rotate_cw rotate_ccw")
  t.equal(h.seen()[3], "#./##/#.")
  h.play(t, "hard_drop rotate_180")
  t.equal(h.seen()[3], "###/.#.")
end)

test("in a blackout the stack fades, until a clear", { mods = { "blackout" } }, function(t)
  h.begin(t, { ".........#" }, "OO")
  t.equal(colour_at(t, 10, 1, 8), rules.garbage_colour)
  t.wait(6)
  t.equal(colour_at(t, 10, 1, 8), "#000000")
  h.clear(t, 1)
  t.wait(1)
  t.ok(colour_at(t, 10, 1, 8) ~= "#000000")
end)

test("marbles are round", { mods = { "marbles" } }, function(t)
  h.begin(t, { "I........." }, "O")
  t.equal({ colour_at(t, 1, 1, 9), colour_at(t, 1, 1, 15) }, { rules.palette.cyan, colour_at(t, 2, 1, 15) })
end)

local ALL = {}
for index, file in ipairs(assets.list("mods")) do
  ALL[index] = file:match("^(.*)%.lua$")
end

local MODES = "standard bitmask browser sprint ultra retro master dig survival zen puzzle versus duel daily"
for mode in MODES:gmatch("%S+") do
  test("every mod at once in " .. mode, { mode = mode, mods = ALL, demo = true }, function(t)
    for _ = 1, 7 do
      t.wait(3)
      t.draw()
      if not run.finished then t.press("shovel") end
    end
    for _, well in ipairs(state.wells) do
      t.ok(well.pieces >= 5, "pieces were placed")
    end
  end)
end

test(
  "mods work for the second player",
  { mode = "versus", options = { opponent = "human" }, mods = { "shovel", "stiff", "hint" } },
  function(t)
    local well = h.begin(t, { "#.........", "##........" }, "T", 2)
    h.play(t, "shovel rotate_cw rotate_cw", 2)
    t.equal({ h.stack(well), h.seen(well)[3], h.well(1).dug }, { { "#........." }, "#./##/#." })
    t.equal(well.hint.name, "T")
  end
)

-- What each event's `cancel` prevents: the presses to try, and what must then stay as it was.
local VETOES = {
  shift = { "left", h.column },
  turn = { "rotate_cw", function() return h.seen()[3] end },
  drop = { "soft_drop hard_drop", h.row },
  fall = { ("hold "):rep(130), h.row },
  hold = { "hold", function() return h.well().piece.name end },
  lock = { "hard_drop", function() return h.well().pieces end },
  clear = { "hard_drop", function() return h.well().lines end },
  score = { "hard_drop", function() return state.score end },
}
for event, case in pairs(VETOES) do
  for _, vetoed in ipairs { true, false } do
    local function setup()
      on(event, function(e) e.cancel = vetoed end)
    end
    test(("%s, with cancel = %s"):format(event, vetoed), { setup = setup }, function(t)
      h.begin(t, { "###....###" }, event == "fall" and "I" or "IO")
      local before = case[2]()
      h.play(t, case[1])
      t.equal(case[2]() == before, vetoed)
    end)
  end
end
