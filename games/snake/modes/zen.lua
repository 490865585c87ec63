mode {
  title = "Zen",
  group = "Alone",
  order = 12,
  about = "No edges, no crashes and no hurry: glide through yourself until you fill the field.",
  medals = { bronze = 850, silver = 2100, gold = 3500 },
}

action("finish", { "F", "pad:back", title = "Finish" })
table.insert(rules.help, { "Finish", "finish" })

rules.wrap = true
rules.step_seconds = 0.16
rules.items.food.count = 5
function rules.speed_level() return 1 end

on("crash", function(e) e.cancel = true end)
on("die", function(e) e.cancel = true end)

on("press", function(e)
  if e.action == "finish" then emit("game_over", { winner = e.player, banner = "Well done" }) end
end)

rules.field_theme, rules.speed_label = "pond", false
require("field_options") -- the choices of size and apples
