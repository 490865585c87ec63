local refuses = require("tests._refuses")

test("assets are listed by name", function(t) t.equal(assets.list("notes"), { "a.txt", "Windows.txt" }) end)
test("a file from Windows reads like any", function(t) t.equal(assets.read("notes/windows.txt"), "one\ntwo\n") end)

test(
  "a mod finds the files in its own folder",
  { mods = { "own" } },
  function(t) t.equal(rules.own, { word = "mine", note = "own note\n" }) end
)

test(
  "a game can ask which events its mods handle",
  { mods = { "own" } },
  function(t) t.equal({ assets.heard_by_mods("own_news"), assets.heard_by_mods("draw") }, { true, false }) end
)

test("a mod's own picture hides the game's from that mod alone", { mods = { "own" } }, function(t)
  for _ = 1, 2 do
    t.equal({ gfx.image_size("dots.png"), emit("own_picture").width }, { 2, 3 })
  end
end)

test("a saved value is a copy", function(t)
  local record = { best = 3, names = { "a" } }
  save.set("record", record)
  record.best = 4
  t.equal(save.get("record"), { best = 3, names = { "a" } })
end)

test("false is a value, and deleting brings the default back", function(t)
  save.set("b", false)
  save.set("a", 1)
  t.equal({ save.keys(), save.get("b", true) }, { { "a", "b" }, false })
  save.delete("a")
  t.equal({ save.keys(), save.get("a", 9) }, { { "b" }, 9 })
end)

refuses("plain tables of them can be saved", function() save.set("f", { print }) end)
