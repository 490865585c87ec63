-- Random streams. A stream is only a name, so it may be kept in `state`; its dice are the host's.

---@type table<string, any>
local host = ...

local expect, roll_int, roll_float, setmetatable = host.expect, host.roll_int, host.roll_float, setmetatable

local Stream = class("random stream")

---@param stream any
---@return string
local function name_of(stream)
  if type(stream) ~= "table" or not stream.name then error('use a colon, as in random("food"):int(1, 6)', 0) end
  return stream.name
end

function Stream:int(low, high) return roll_int(name_of(self), low, high) end
function Stream:float(low, high) return roll_float(name_of(self), low, high) end

function Stream:seed(seed)
  host.reseed(name_of(self), seed)
  return self
end

function Stream:pick(list)
  local name = name_of(self)
  expect(list, "table", "pick")
  if #list > 0 then return list[roll_int(name, 1, #list)] end
end

function Stream:shuffle(list)
  local name = name_of(self)
  expect(list, "table", "shuffle")
  for i = #list, 2, -1 do
    local j = roll_int(name, 1, i)
    list[i], list[j] = list[j], list[i]
  end
  return list
end

function random(name)
  expect(name, "string", "random")
  return setmetatable({ name = name }, Stream)
end

function math.random(low, high)
  if low == nil then return roll_float("math.random") end
  return roll_int("math.random", low, high)
end

function math.randomseed(seed)
  if seed ~= nil then host.reseed("math.random", seed) end
end
