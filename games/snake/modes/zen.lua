mode { about = "No edges, no crashes and no hurry: glide through yourself until you fill the field." }

rules.wrap = true
rules.step_seconds = 0.16
rules.items.food.count = 5
function rules.speed_level() return 1 end

on("crash", function(e) e.cancel = true end)
on("die", function(e) e.cancel = true end)
