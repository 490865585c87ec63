-- Figures that last from run to run. Read one with `save.get(key, 0)`.

local records = {}

---@param key string
---@return number
local function so_far(key)
  local figure = save.get(key, 0)
  return type(figure) == "number" and figure or 0
end

---Adds to a total.
---@param key string
---@param amount number? 1 unless given
function records.add(key, amount) save.set(key, so_far(key) + (amount or 1)) end

---Keeps the figure if it is the highest yet.
---@param key string
---@param figure number
function records.best(key, figure)
  if figure > so_far(key) then save.set(key, figure) end
end

return records
