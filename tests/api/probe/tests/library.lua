local easel = require("easel")
local ending = require("lib.ending")
local events = require("lib.events")
local status = require("lib.status")

test("a command is prepared, asked about, done and followed, unless it is cancelled", {
  setup = function()
    events.follow("ring", function(e) e.steps = e.steps .. " followed" end)
    events.command("ring", function(e) e.steps = e.steps .. " done" end)
    on("ring", function(e)
      e.steps, e.cancel = e.steps .. " asked", e.is_muffled
    end)
    events.prepare("ring", function(e) e.steps = "prepared" end)
  end,
}, function(t)
  t.equal(emit("ring").steps, "prepared asked done followed")
  t.equal(emit("ring", { is_muffled = true }).steps, "prepared asked")
end)

test("a game that defines no ending still ends", function(t)
  ending.win()
  t.equal(t.outcome().won, true)
end)

test("a mod's row may be a pair, and its key leaves the game's list alone", {
  setup = function()
    on("status", function(e)
      table.insert(e.rows, { "Fuel", 3 })
      table.insert(e.keys, { "Go", "right" })
    end)
  end,
}, function(t)
  local keys = { { "Back", "left" } }
  local shown = status.ask(1, {}, keys)
  t.equal({ shown.rows[1].label, shown.rows[1].figure, #shown.keys, #keys }, { "Fuel", 3, 2, 1 })
end)

test(
  "a row that can't be drawn is refused",
  { fails = 'a row of the event "status"' },
  function() status.ask(1, { { label = "Fuel", share = "half" } }, {}) end
)

test("a name in the palette is a colour, in a style too", function(t)
  function easel.paint()
    gfx.rect(0, 0, 1, 1, "green")
    gfx.image("dots.png", 1, 0, { swap = { ["#ff0000"] = "green", green = "#ffffff" } })
  end
  t.draw()
  t.equal({ t.pixel(0, 0), t.pixel(1, 0), t.pixel(2, 0) }, { "#00ff00", "#00ff00", "#ffffff" })
end)

test("an effect's misspelt colour is refused at once", {
  setup = function() require("lib.effects") end,
  fails = 'not "gren"; did you mean "green"?',
}, function() require("lib.effects").float("Ouch", 0, 0, "gren") end)
