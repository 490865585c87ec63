-- Names from Lua 5.1 that many libraries still use.

math.atan2 = math.atan

---@param x number
---@param y number
---@return number
function math.pow(x, y) return x ^ y end

-- It is found when asked for, but is not listed among the globals, which are the API.
setmetatable(_G, { __index = { unpack = table.unpack } })
