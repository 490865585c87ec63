mode {
  title = "Zen",
  group = "Mix it up",
  order = 24,
  about = "No rush and no end. A full well is swept clean.",
  medals = { bronze = 25000, silver = 74000, gold = 150000 },
}

action("finish", { "F", "pad:back", title = "Finish" })

rules.level = function(well) return well.base_level end

on("lose", function(e)
  e.cancel = true
  emit("arrange", { player = e.player, rows = {} })
  emit("announce", { player = e.player, text = "Fresh start" })
end)

on("press", function(e)
  if e.action == "finish" then emit("win", { player = e.player }) end
end)

on("describe", function(e) table.insert(e.keys, { "Finish", "finish" }) end)

require("looks.garden")
