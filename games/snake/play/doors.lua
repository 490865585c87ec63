-- Eating the last key of a colour opens every door of that colour.

local field = require("play.field")

on("ate", function(e)
  local kind = rules.items[e.kind]
  if not (kind and kind.opens) or #field.items_of(e.kind) > 0 then return end
  for _, door in ipairs(field.items_of(kind.opens)) do
    if not emit("remove", { item = door }).cancel then emit("maze_changed", { item = door, how = "opened" }) end
  end
end)
