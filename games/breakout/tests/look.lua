local h = require("tests._helpers")

local function pixels(t, left, top, width, height)
  local all = {}
  t.draw()
  for y = top, top + height - 1 do
    for x = left, left + width - 1 do
      table.insert(all, t.pixel(x, y))
    end
  end
  return table.concat(all)
end

local function look_of_drop(t, name)
  state.drops = { { kind = name, x = 200, y = 150 } }
  return pixels(t, h.LEFT + 193, h.TOP + 144, 14, 12)
end

h.case("no two bonuses look alike, and none needs its words", function(t)
  h.lay {}
  local seen = {}
  for name, kind in pairs(rules.bonuses) do
    t.ok(require("draw.drops").picture_of(name, kind), name)
    local look = look_of_drop(t, name)
    t.equal(seen[look], nil, name)
    seen[look] = name
  end
end)

local function same_icons()
  rules.bonuses.gun.icon, rules.bonuses.slow.icon = "X", "X"
end

h.case("a mod that changes an icon has it drawn", { setup = same_icons }, function(t)
  h.lay {}
  t.equal(look_of_drop(t, "gun"), look_of_drop(t, "slow"))
end)

for _, is_reduced in ipairs { false, true } do
  local setting = { options = { reduced_motion = is_reduced } }
  h.case("a blast jolts the bricks near it, unless motion is reduced: " .. tostring(is_reduced), setting, function(t)
    h.lay_one("E")
    local before = pixels(t, h.LEFT + 169, h.TOP + 127, 26, 12)
    emit("explode", { column = 4, row = 10 })
    t.ticks(3)
    t.equal(pixels(t, h.LEFT + 169, h.TOP + 127, 26, 12) == before, is_reduced)
  end)
end

test("widescreen fills the screen, and the pointer still steers", { mods = { "widescreen" } }, function(t)
  t.point(126, 200)
  t.ticks(1)
  t.equal({ state.field.left, state.field.width, state.paddles[1].x, state.paddles[1].width }, { 26, 588, 100, 84 })
end)
