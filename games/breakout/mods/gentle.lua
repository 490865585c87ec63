mod { title = "Gentle bonuses", about = "Bad bonuses never fall, and a gamble never turns out bad." }

local function refuse_if_bad(e)
  if rules.bonuses[e.kind].good == false then e.cancel = true end
end

on("drop", refuse_if_bad)
on("collect", refuse_if_bad)
