local collide = require("lib.collide")

local BOX = { x = 10, y = 10, width = 10, height = 10 }

---The distance between two shapes, by their nearest points. Boxes that overlap have -1.
local function distance(a, b)
  local gap_x = math.max(a.x - b.x - (b.width or 0), b.x - a.x - (a.width or 0))
  local gap_y = math.max(a.y - b.y - (b.height or 0), b.y - a.y - (a.height or 0))
  if gap_x < 0 and gap_y < 0 then return -1 end
  return math.sqrt(math.max(gap_x, 0) ^ 2 + math.max(gap_y, 0) ^ 2) - (a.radius or 0) - (b.radius or 0)
end

local function any_shape(dice)
  local shape = { x = dice:float(40), y = dice:float(40) }
  if dice:int(2) == 1 then
    shape.radius = dice:float(1, 10)
  else
    shape.width, shape.height = dice:float(1, 20), dice:float(1, 20)
  end
  return shape
end

local function moved(shape, dx, dy)
  return { x = shape.x + dx, y = shape.y + dy, width = shape.width, height = shape.height, radius = shape.radius }
end

test("shapes that only meet don't overlap", function(t)
  t.equal(collide.overlap(BOX, moved(BOX, 10, 0)), false)
  t.equal(collide.overlap(BOX, moved(BOX, 9.5, -9.5)), true)
  t.equal(collide.overlap({ x = 23, y = 24, radius = 5 }, BOX), false)
  t.equal(collide.overlap({ x = 23, y = 24, radius = 5.1 }, BOX), true)
  t.equal({ collide.overlap({ x = 11, y = 19 }, BOX), collide.overlap({ x = 9, y = 19 }, BOX) }, { true, false })
end)

test("push_out takes the shortest way, and ends in touch", function(t)
  t.equal({ collide.push_out(moved(BOX, 2, -7), BOX) }, { 0, -3 })
  local dice = random("shapes")
  for _ = 1, 500 do
    local a, b = any_shape(dice), any_shape(dice)
    local dx, dy = collide.push_out(a, b)
    t.equal(dx ~= nil, distance(a, b) < 0)
    if dx then t.near(distance(moved(a, dx * 1.000001, dy * 1.000001), b), 0, 0.001) end
  end
end)

test("sweep finds what a thousand small steps find", function(t)
  local dice, hits = random("shapes"), 0
  for _ = 1, 150 do
    local a, b, dx, dy = any_shape(dice), any_shape(dice), dice:float(-60, 60), dice:float(-60, 60)
    local expected
    for step = 0, 1000 do
      expected = expected or distance(moved(a, dx * step / 1000, dy * step / 1000), b) < 0 and step / 1000
    end
    t.near(collide.sweep(a, dx, dy, b) or 2, expected or 2, 0.001)
    hits = hits + (expected and expected > 0 and 1 or 0)
  end
  t.ok(hits > 15)
end)

test("sweep says which way the surface faces, and lets a shape leave or slide along it", function(t)
  t.equal({ collide.sweep({ x = 0, y = 15 }, 1000, 0, BOX) }, { 0.01, -1, 0 })
  t.equal({ collide.sweep({ x = -10, y = 3, radius = 2 }, 12, 0, { x = 0, y = 0, radius = 3 }) }, { 0.5, -0.8, 0.6 })
  t.equal({ collide.sweep(moved(BOX, 0, -10), 0, 5, BOX) }, { 0, 0, -1 })
  t.equal(collide.sweep(moved(BOX, 0, -10), 0, -5, BOX), nil)
  t.equal(collide.sweep(moved(BOX, -20, -10), 40, 0, BOX), nil)
end)

local MAP = { "#####", "#...#", "#.#.#", "#####" }
local function is_solid(column, row) return MAP[row]:sub(column, column) == "#" end

test("move stops at walls at any speed, and slides along them", function(t)
  local box = { x = 11, y = 11, width = 6.1, height = 7.3 }
  t.equal({ collide.move(box, 1000, 1000, 10, is_solid) }, { 1, 1 })
  t.equal({ box.x, box.y }, { 40 - 6.1, 30 - 7.3 })
  t.equal({ collide.move(box, -50, -5, 10, is_solid) }, { -1, 0 })
  t.equal(box.x, 30)
  t.equal({ collide.move(box, 1, -50, 10, is_solid) }, { 0, -1 })
  t.equal({ box.x, box.y }, { 31, 10 })
end)

test("cells lists what a box lies over", function(t)
  t.equal(collide.cells(BOX, 10), { { column = 2, row = 2 } })
  t.equal(collide.cells(moved(BOX, -11, 0), 10), { { column = 0, row = 2 }, { column = 1, row = 2 } })
end)
