-- Tries a few times for a piece that is not among the last four.

local TRIES = 4
local NEVER_FIRST = { S = true, Z = true, O = true }

---@param names string[]
---@param dice Stream
---@return string
local function first(names, dice)
  local kind = {}
  for _, name in ipairs(names) do
    if not NEVER_FIRST[name] then table.insert(kind, name) end
  end
  return dice:pick(kind) or dice:pick(names)
end

---@type Dealer
return {
  deal = function(names, memory, dice)
    local a, b, c, d = table.unpack(memory.recent or { "Z", "Z", "Z", "Z" })
    local name
    for _ = 1, TRIES do
      name = memory.recent and dice:pick(names) or first(names, dice)
      if name ~= a and name ~= b and name ~= c and name ~= d then break end
    end
    memory.recent = { name, a, b, c }
    return name
  end,
}
