-- Removes each way out of the sandbox, and replaces each built-in whose result could differ between
-- two runs.

---@type table<string, any>
local host = ...

local error, getmetatable, rawget, type = error, getmetatable, rawget, type
local raw_next, raw_tostring = next, tostring
local concat, pack, unpack = table.concat, table.pack, table.unpack
local key_after, math_type = host.key_after, math.type

dofile, loadfile, warn, string.dump = nil, nil, nil, nil
for _, deprecated in ipairs { "pow", "cosh", "sinh", "tanh", "frexp", "ldexp", "log10" } do
  math[deprecated] = nil
end

---@param value any
---@param kind string
---@param name string
function host.expect(value, kind, name)
  if type(value) == kind then return end
  error(name .. " needs a " .. kind .. ", not " .. (value == nil and "" or "a ") .. type(value), 0)
end
local expect = host.expect

function collectgarbage(option)
  if option == "count" then error('collectgarbage("count") differs between runs, so it is not available', 0) end
  return 0
end

local raw_setmetatable, tame = setmetatable, host.tame_metatable
function setmetatable(t, metatable)
  if type(metatable) == "table" and (rawget(metatable, "__gc") ~= nil or rawget(metatable, "__mode") ~= nil) then
    tame(metatable) -- Both depend on when the collector runs: this refuses __gc, and removes __mode.
  end
  return raw_setmetatable(t, metatable)
end

-- Order ---------------------------------------------------------------------------------------------

local function ordered_next(t, key)
  if type(t) ~= "table" then expect(t, "table", "next") end
  if raw_next(t) == nil then return nil end
  if key == nil or math_type(key) == "integer" and key > 0 then
    local index = (key or 0) + 1
    local value = rawget(t, index)
    if value ~= nil and index > 0 then return index, value end
  end
  key = key_after(t, key)
  if key == nil then return nil end
  return key, rawget(t, key)
end
next = ordered_next

-- Lua's own order of keys depends on addresses, so it differs between runs. The order here is:
--
-- 1. the positions of a list, from 1 upwards;
-- 2. other whole numbers, and then fractions;
-- 3. strings, by their bytes;
-- 4. false and true;
-- 5. tables, functions and coroutines, oldest first.

---Gives the length of a table's list and, if it has any others, those keys in order.
---@type fun(t: table): integer, any[]?
local split_keys = host.split_keys

-- A list is walked directly; only the keys beyond it are sorted. So the keys are settled when the
-- loop begins: one that is added later is not visited, and one that is removed is skipped.
function pairs(t)
  local metatable = getmetatable(t)
  if metatable and type(metatable) == "table" and rawget(metatable, "__pairs") then return metatable.__pairs(t) end
  if type(t) ~= "table" then expect(t, "table", "pairs") end

  local listed, others = split_keys(t)
  -- An empty table needs no closure of its own.
  if listed == 0 and not others then return ordered_next, t, nil end

  -- It counts along the list, and then on through the other keys.
  local index = 0
  local function step()
    while true do
      index = index + 1
      ---@type any
      local key = index
      if index > listed then
        if not others then return nil end
        key = others[index - listed]
        if key == nil then return nil end
      end
      local value = rawget(t, key)
      if value ~= nil then return key, value end
    end
  end
  return step, t, nil
end

---@param list any[]
---@param spare any[]
---@param first integer
---@param last integer
---@param less fun(a: any, b: any): boolean
local function merge_sort(list, spare, first, last, less)
  if first >= last then return end
  local middle = (first + last) // 2
  merge_sort(list, spare, first, middle, less)
  merge_sort(list, spare, middle + 1, last, less)
  for i = first, middle do
    spare[i] = list[i]
  end
  local left, right = first, middle + 1
  while left <= middle do
    local place = left + right - middle - 1
    if right <= last and less(list[right], spare[left]) then
      list[place], right = list[right], right + 1
    else
      list[place], left = spare[left], left + 1
    end
  end
end

local function ascending(a, b) return a < b end

-- Lua's own sort takes its pivot from the clock. This one also keeps ties in order.
function table.sort(list, less)
  expect(list, "table", "table.sort")
  if less ~= nil then expect(less, "function", "table.sort") end
  merge_sort(list, {}, 1, #list, less or ascending)
end

-- Text, with no addresses in it ---------------------------------------------------------------------

local HAS_ADDRESS = { table = true, ["function"] = true, thread = true, userdata = true }

local function plain_text(value)
  if value ~= value then return "nan" end
  if not HAS_ADDRESS[type(value)] then return raw_tostring(value) end
  local metatable = getmetatable(value)
  if type(metatable) == "table" and rawget(metatable, "__tostring") then return raw_tostring(value) end
  return type(value)
end
tostring = plain_text

local find, format, gsub, rep = string.find, string.format, string.gsub, string.rep

function string.format(pattern, ...)
  if type(pattern) == "string" and find(pattern, "p", 1, true) and find(gsub(pattern, "%%%%", ""), "%%[-%d]*p") then
    error("%p differs between runs, so it is not available", 0)
  end
  local values = pack(...)
  for i = 1, values.n do
    if HAS_ADDRESS[type(values[i])] then values[i] = plain_text(values[i]) end
  end
  return format(pattern, unpack(values, 1, values.n))
end

-- Repeating nothing takes no memory, so no limit would end it.
function string.rep(text, count, separator)
  if text == "" and (separator or "") == "" then return "" end
  return rep(text, count, separator)
end

function print(...)
  local words = pack(...)
  for i = 1, words.n do
    words[i] = plain_text(words[i])
  end
  host.print(concat(words, "\t", 1, words.n))
end

-- Catching errors -----------------------------------------------------------------------------------

-- The API's errors reach a script as strings, like Lua's own.
local function readable(problem)
  if type(problem) == "userdata" then return host.explain(problem) end
  return problem
end

-- Running out of memory is not for a script to catch.
local function settle(ok, ...)
  if ok then return ok, ... end
  local problem = readable((...))
  if problem == host.out_of_memory then error(problem, 0) end
  return ok, problem
end

local raw_pcall, raw_xpcall = pcall, xpcall
function pcall(...) return settle(raw_pcall(...)) end

-- No hook could stop a handler that the time limit's own hook had called.
function xpcall(body, handler, ...)
  expect(handler, "function", "xpcall")
  local function guarded(problem)
    problem = readable(problem)
    if host.is_late() or problem == host.out_of_memory then return problem end
    return handler(problem)
  end
  return settle(raw_xpcall(body, guarded, ...))
end

-- Text only, under a name that can't pass for a file's.
local raw_load = load
function load(chunk, _, _, ...) return settle(raw_load(chunk, "=(load)", "t", ...)) end

-- Coroutines ----------------------------------------------------------------------------------------

local create, resume, close, watch = coroutine.create, coroutine.resume, coroutine.close, host.watch
host.resume = resume

-- The time limit must know which coroutine to stop.
---@param act function
---@param thread thread
local function watched(act, thread, ...)
  local arguments = pack(...)
  local results = watch(thread, function() return pack(act(thread, unpack(arguments, 1, arguments.n))) end)
  return settle(unpack(results, 1, results.n))
end

function coroutine.resume(thread, ...)
  expect(thread, "thread", "coroutine.resume")
  return watched(resume, thread, ...)
end

function coroutine.close(thread)
  expect(thread, "thread", "coroutine.close")
  return watched(close, thread)
end

local function unwrap(ok, ...)
  if not ok then error((...), 0) end
  return ...
end

function coroutine.wrap(body)
  local thread = create(body)
  return function(...) return unwrap(watched(resume, thread, ...)) end
end
