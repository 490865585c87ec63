-- The player's lifetime record, which outlasts the run.

---@param key string
---@param amount integer
local function add(key, amount) save.set(key, save.get(key, 0) + amount) end

on("locked", function(e)
  if e.lines == 0 or state.wells[e.player].is_bot then return end
  add("lines", e.lines)
  if e.lines >= 4 then add("tetrises", 1) end
  if e.spin then add("spins", 1) end
  if e.combo > save.get("best_combo", 0) then save.set("best_combo", e.combo) end
end)
