-- Turns rules and options into the numbers that play needs.

local amounts = {}

---@param seconds number
---@return integer
function amounts.ticks(seconds) return math.floor(seconds * run.ticks_per_second + 0.5) end

---Milliseconds as ticks, to the nearest tenth, so that 33 means every second tick exactly.
---@param milliseconds number
---@return number
function amounts.ms_as_ticks(milliseconds) return amounts.ticks(milliseconds / 100) / 10 end

---The entry of a list for this count, or its last for a larger one.
---@param list table<integer, number>
---@param count integer
---@return number
function amounts.lookup(list, count) return list[math.min(count, #list)] or 0 end

---@param name string the rule that gave it
---@param seconds any
---@return number
function amounts.as_seconds(name, seconds)
  if type(seconds) == "number" and seconds >= 0 and seconds < math.huge then return seconds end
  error(("rules.%s must give a number of seconds, not %s"):format(name, seconds), 0)
end

---A rule that is either a number of seconds or a function that gives one.
---@param name string
---@param ... any what the function is given
---@return number
function amounts.seconds(name, ...)
  local seconds = rules[name]
  if type(seconds) == "function" then seconds = seconds(...) end
  return amounts.as_seconds(name, seconds)
end

---A rule's function must give a number. Any other value is refused by the rule's name.
---@param name string
---@param value any
---@return number
function amounts.number(name, value)
  if type(value) == "number" and math.abs(value) < math.huge then return math.tointeger(value) or value end
  error(("rules.%s must give a number, not %s"):format(name, value), 0)
end

return amounts
