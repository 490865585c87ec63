local h = require("tests._helpers")

local TURN = { ["0"] = 1, R = 2, ["2"] = 3, L = 4 }
local ACTION = { "rotate_cw", "rotate_180", "rotate_ccw" }

local SMALL = {
  ["0R"] = "-1,0 -1,1 0,-2 -1,-2",
  ["R2"] = "1,0 1,-1 0,2 1,2",
  ["2L"] = "1,0 1,1 0,-2 1,-2",
  ["L0"] = "-1,0 -1,-1 0,2 -1,2",
}
local LONG = {
  ["0R"] = "-2,0 1,0 -2,-1 1,2",
  ["R2"] = "-1,0 2,0 -1,2 2,-1",
  ["2L"] = "2,0 -1,0 2,1 -1,-2",
  ["L0"] = "1,0 -2,0 1,-2 -2,1",
}

local function offsets(text, across, up)
  local list = { { 0, 0 } }
  for x, y in text:gmatch("(%S+),(%S+)") do
    table.insert(list, { tonumber(x) * across, tonumber(y) * up })
  end
  return list
end

---Fills the whole board but for the turned piece's cells at these offsets, and tries the turn.
local function turn_among(t, name, from, to, open)
  local well = h.begin(t, {}, name)
  for x = 1, 10 do
    for y = 1, 18 do
      well.board:set(x, y, 1)
    end
  end
  for _, offset in ipairs(open) do
    for _, cell in ipairs(well:cells { shape = well.piece.shape, turn = to, x = 4 + offset[1], y = 8 + offset[2] }) do
      well.board:set(cell.x, cell.y, nil)
    end
  end
  h.put(well, from, 4, 8)
  emit("move", { move = ACTION[(to - from) % 4] })
  return well.piece.turn == to and { well.piece.x - 4, well.piece.y - 8 }, well.piece.kick
end

local function check(t, name, from, to, kicks)
  for number, kick in ipairs(kicks) do
    local what = ("%s from %d to %d, kick %d"):format(name, from, to, number - 1)
    local moved, taken = turn_among(t, name, from, to, { kick })
    t.equal(moved, kick, what)
    if (to - from) % 2 == 1 then t.equal(taken, number - 1, what) end
  end
  t.equal(turn_among(t, name, from, to, {}), false)
end

for _, rotation in ipairs { "srs", "srs_180" } do
  test(
    rotation .. " has every quarter-turn kick, in order",
    { setup = function() rules.rotation = rotation end },
    function(t)
      for name in ("IJLSTZ"):gmatch(".") do
        for turns, text in pairs(name == "I" and LONG or SMALL) do
          local from, to = TURN[turns:sub(1, 1)], TURN[turns:sub(2)]
          check(t, name, from, to, offsets(text, 1, 1))
          check(t, name, to, from, offsets(text, -1, -1))
        end
      end
    end
  )
end

test("half turns have their kicks, and I only the first", function(t)
  local flat, upright = "0,1 1,1 -1,1 1,0 -1,0", "1,0 1,2 1,1 0,2 0,1"
  for name, lists in pairs { T = { flat, upright }, L = { flat, upright }, I = { "0,1", "1,0" } } do
    check(t, name, 1, 3, offsets(lists[1], 1, 1))
    check(t, name, 3, 1, offsets(lists[1], -1, -1))
    check(t, name, 2, 4, offsets(lists[2], 1, 1))
    check(t, name, 4, 2, offsets(lists[2], -1, 1))
  end
  t.equal(turn_among(t, "I", 1, 3, { { 1, 1 } }), false)
end)

test("plain srs has no half turn", { setup = function() rules.rotation = "srs" end }, function(t)
  h.begin(t, {}, "T")
  t.press("rotate_180")
  t.equal(h.seen()[3], ".#./###")
end)

test("double-size pieces kick twice as far", { setup = function() rules.pieces = "double" end }, function(t)
  t.equal(h.seen(h.begin(t, {}, "T"))[3], "..##../..##../######/######")
  t.equal(turn_among(t, "T", 1, 2, { { -2, -4 } }), { -2, -4 })
end)
