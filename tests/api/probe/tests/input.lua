local refuses = require("tests._refuses")

local function left() return { input.pressed("left"), input.held("left"), input.released("left") } end

test("a press and release within one tick is a press", function(t)
  t.press("left")
  t.equal(left(), { true, false, true })
  t.ticks(1)
  t.equal(left(), { false, false, false })
end)

test("a held action is pressed once", function(t)
  t.hold("left")
  t.ticks(1)
  t.equal(left(), { true, true, false })
  t.hold("left")
  t.ticks(1)
  t.equal(left(), { false, true, false })
end)

test("repeated is true at once, after the delay, and then at each interval", function(t)
  local ticks = {}
  t.hold("left")
  for _ = 1, 20 do
    t.ticks(1)
    if input.repeated("left", 10 / 60, 4 / 60) then table.insert(ticks, run.tick) end
  end
  t.equal(ticks, { 1, 11, 15, 19 })
end)

test("an axis follows a stick", function(t)
  t.hold("left", 1, 0.5)
  t.ticks(1)
  t.equal(input.axis("left", "right"), -0.5)
end)

test("players are kept apart", { mode = "duel" }, function(t)
  t.hold("left", 2)
  t.ticks(1)
  t.equal({ input.held("left"), input.held("left", 2) }, { false, true })
end)

test("the pointer stays on the canvas, and says when it moved", function(t)
  t.point(9000, 20)
  t.ticks(1)
  t.equal({ input.pointer() }, { 640, 20, true })
  t.ticks(1)
  t.equal({ input.pointer() }, { 640, 20, false })
end)

refuses("The choices are: left, right", function() input.held("jump") end)
refuses("player must be from 1 to 1", function() input.held("left", 2) end)
