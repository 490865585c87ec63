local h = require("tests._helpers")

h.case("combo multiplies bricks in a row, until the paddle", { mods = { "combo" } }, function(t)
  h.lay {}
  for _ = 1, 3 do
    h.strike(t, h.place(7, 10, "d"))
  end
  t.equal(state.score, 100 + 200 + 300)
  h.throw(196, 300, 0, 1)
  h.strike(t, h.place(7, 10, "d"))
  h.strike(t, h.place(7, 10, "d"))
  t.equal(state.score, 600 + 400 + 100)
end)

local function always_split() rules.split.chance = 1 end
h.case(
  "split falls from a brick, and makes three of each ball",
  { mods = { "split" }, setup = always_split },
  function(t)
    h.strike(t, h.lay_one("d"))
    t.wait_until(function() return #state.balls > 1 end, 3)
    t.equal(#state.balls, 3)
    t.near(h.degrees(state.balls[3]) - h.degrees(state.balls[2]), math.deg(1))
  end
)

local function all_vaults() rules.vaults.chance = 1 end
h.case("vaults replace plain bricks, and spill three coins", { mods = { "vaults" }, setup = all_vaults }, function(t)
  local vault = h.lay_one("d")
  t.equal({ vault.kind, h.place(1, 1, "E").kind }, { "V", "E" })
  for _ = 1, 3 do
    h.strike(t, vault)
  end
  t.wait(4)
  t.equal(state.score, 500 + 3 * 500)
end)

h.case("tilt turns the ball, once in three seconds", { mods = { "tilt" } }, function(t)
  h.lay {}
  local ball = h.throw(196, 200, 0.1, -1)
  t.press("tilt")
  t.press("tilt")
  t.equal(ball.dx, -0.1)
  t.wait(3)
  ball = h.throw(196, 200, 0.1, -1)
  t.press("tilt")
  t.equal(ball.dx, -0.1)
end)

h.case("airdrop drops a good bonus every twelve seconds", { mods = { "airdrop" } }, function(t)
  local drops = t.watch("drop")
  t.equal(t.wait_until(function() return drops[2] end), 24 * 60)
  t.equal(rules.bonuses[drops[1].kind].good, true)
end)

h.case("gentle lets only good bonuses fall", { mods = { "gentle" } }, function(t)
  h.strike(t, h.lay_one("d", "narrow"))
  h.strike(t, h.place(7, 10, "d", "wide"))
  t.equal({ #state.drops, state.drops[1].kind }, { 1, "wide" })
end)

h.case("neon draws the field and bricks its own way", { mods = { "neon" } }, function(t)
  h.lay_one("d")
  t.draw()
  t.equal(t.pixel(h.LEFT + 10, 30), "#05020f")
  t.equal(t.pixel(h.LEFT + 180, h.TOP + 133), gfx.mix("#05020f", rules.palette.red, 0.25))
end)

local ALL = { "airdrop", "combo", "gentle", "neon", "split", "tilt", "vaults" }
for _, mode in ipairs { "standard", "classic", "endless", "coop" } do
  test("every mod stacks in " .. mode, { mode = mode, mods = ALL, demo = true }, function(t)
    local collected = t.watch("collect")
    for _ = 1, 30 do
      t.wait(1)
      t.draw()
    end
    t.ok(state.broken > 5 and collected[1])
  end)
end
