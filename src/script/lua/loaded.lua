-- The tables and functions that loading made, and a name for each.
--
-- A snapshot can't copy a function, and must not copy a class. It holds their names, by which another
-- Lua state finds its own, even after an edit. A name is a list of steps, such as
-- { "main.lua", "Enemy", "update" } for a method of a local. Nothing here runs a script's metamethods.

---@type table<string, any>
local host = ...

local globals, ipairs, pairs, pcall, rawequal, rawget, type = _G, ipairs, pairs, pcall, rawequal, rawget, type
local gsub, match, math_type = string.gsub, string.match, math.type
local raw_next, metatable_of, upvalues_of = host.raw_next, host.metatable_of, host.upvalues_of

-- Past these, what was loaded is taken for plain data, so that a game with much of it starts no slower.
local LARGEST_TABLE, MOST_ENTRIES = 5000, 100000
local LATE = "late "

---@alias Object table|function

---A copy of each table as loading left it, and the outer locals of each function.
---@type table<Object, table>
local originals = {}
---@type table<table, table>
local metatables = {}
---The file of each function that a script defined.
---@type table<function, string>
local file_of = {}
---Each file's outer locals by name. A name that several of them share gives false.
---@type table<string, table<string, Object|false>>
local locals = {}
---The tables that were meant to be weak. Libraries note facts about objects in them.
---@type table[]
local registries = {}
---The files that were first required during play.
---@type table<string, true>
local is_late = {}
host.originals, host.original_metatables, host.registries = originals, metatables, registries

-- Remembering ---------------------------------------------------------------------------------------

local NOTHING = {}
local entries_left = MOST_ENTRIES

local function is_object(value) return type(value) == "table" or type(value) == "function" end

---@param t table
---@return table? copy nil if it is too large
local function copy_table(t)
  local copy, count = {}, 0
  for key, value in raw_next, t do
    count, entries_left = count + 1, entries_left - 1
    if count > LARGEST_TABLE then return nil end
    copy[key] = value
  end
  metatables[t] = metatable_of(t)
  if host.once_weak[metatables[t]] then registries[#registries + 1] = t end
  return copy
end

---@param f function
---@return table<string, any>
local function copy_upvalues(f)
  local upvalues, file = upvalues_of(f)
  if not upvalues then return NOTHING end
  file_of[f], locals[file] = file, locals[file] or {}
  upvalues._ENV = nil
  for name, value in raw_next, upvalues do
    if is_object(value) then
      local known = locals[file][name]
      locals[file][name] = (known == nil or rawequal(known, value)) and value
    end
  end
  return upvalues
end

---@param queue any[] where to start
local function remember(queue)
  local function visit(value)
    if is_object(value) and not originals[value] then queue[#queue + 1] = value end
  end
  for _, object in ipairs(queue) do
    if entries_left > 0 and is_object(object) and not originals[object] then
      originals[object] = (type(object) == "table" and copy_table or copy_upvalues)(object)
      visit(metatables[object])
      for key, value in raw_next, originals[object] or NOTHING do
        visit(key)
        visit(value)
      end
    end
  end
end

-- Naming, which waits until a snapshot needs it -------------------------------------------------------

---The objects that are one step from this one, by step.
---@param object Object
---@param fields_only boolean? leaves out the steps that an edit is most likely to change
---@return table<any, Object>
local function links(object, fields_only)
  if fields_only and type(object) == "function" then return NOTHING end
  local found, keyed = { ["(metatable)"] = metatables[object] }, {}
  for key, value in raw_next, originals[object] or NOTHING do
    if type(key) == "string" or type(key) == "number" or type(key) == "boolean" then
      if originals[value] then found[key] = value end
    elseif not fields_only and (type(key) == "table" or file_of[key]) then
      keyed[key] = value
    end
  end
  local count = 0
  for key, value in pairs(keyed) do
    count = count + 1
    found["(key " .. count .. ")"], found["(value " .. count .. ")"] = key, value
  end
  return found
end

---Where names start: each file with its module, locals and handlers; the globals; and `class`'s classes.
---@return table<string, table<string, any>>
local function find_roots()
  local roots = { _G = links(globals, true), class = links(host.classes, true) }
  for _, file in ipairs(host.finished_files) do
    roots[file] = { ["(module)"] = host.modules[file] }
    for name, value in raw_next, locals[file] or NOTHING do
      roots[file][name] = value
    end
  end
  for event, handlers in raw_next, host.handlers do
    local counts = {}
    for _, handler in ipairs(handlers) do
      local file = file_of[handler.run]
      if roots[file] then
        counts[file] = (counts[file] or 0) + 1
        roots[file]["(" .. event .. " handler " .. counts[file] .. ")"] = handler.run
      end
    end
  end
  return roots
end

---@alias Route { from: Route?, step: any }

---Gives each object the route that is likeliest to outlast an edit: through a module's or a global's
---fields; or else from a local, in the game before its libraries; or else any route.
---@return table<Object, Route>
local function find_routes()
  local roots, files = find_roots(), host.finished_files
  local routes, queue, done = {}, {}, 0
  local function reach(object, from, step)
    if originals[object] and not routes[object] then
      routes[object], queue[#queue + 1] = { from = from, step = step }, object
    end
  end
  local function spread(fields_only)
    while done < #queue do
      done = done + 1
      for step, object in pairs(links(queue[done], fields_only)) do
        reach(object, routes[queue[done]], step)
      end
    end
  end
  local function start_of(root) return { step = is_late[root] and LATE .. root or root } end
  local function reach_all(root)
    for step, object in pairs(roots[root]) do
      reach(object, start_of(root), step)
    end
    spread(true)
  end

  for _, file in ipairs(files) do
    reach(host.modules[file], start_of(file), "(module)")
  end
  reach_all("class")
  reach_all("_G")
  for i = #files, 1, -1 do
    reach_all(files[i])
  end
  done = 0
  spread(false)
  return routes
end

---@type table<Object, Route>?
local routes

---@param object Object
---@return any[]? name nil if loading didn't make it
function host.name_of(object)
  if not originals[object] then return nil end
  routes = routes or find_routes()
  local backwards, name, route = {}, {}, routes[object]
  if not route then return nil end
  while route do
    backwards[#backwards + 1], route = route.step, route.from
  end
  for i = #backwards, 1, -1 do
    name[#name + 1] = backwards[i]
  end
  return name
end

---@param names any[][]
---@return table<integer, Object> objects with a gap for each that is gone
function host.find_loaded(names)
  for _, name in ipairs(names) do
    local file = type(name[1]) == "string" and match(name[1], "^" .. LATE .. "(.*)")
    if file then
      name[1] = file
      local module = gsub(gsub(gsub(file, "%.lua$", ""), "/init$", ""), "/", ".")
      pcall(host.run_file, file, module, file)
    end
  end
  local roots, objects = find_roots(), {}
  for index, name in ipairs(names) do
    local object = (roots[name[1]] or NOTHING)[name[2]]
    for i = 3, #name do
      object = originals[object] and links(object)[name[i]]
    end
    if originals[object] then objects[index] = object end
  end
  return objects
end

-- What play has done to them --------------------------------------------------------------------------

---Unlike `==`, it tells 1 from 1.0.
local function is_same(a, b) return rawequal(a, b) and (type(a) ~= "number" or math_type(a) == math_type(b)) end

---A board, or a table that was not remembered, may have changed inside, and so always counts.
---@param t table
---@return any[] keys
function host.changed_keys(t)
  local original, keys = originals[t], {}
  for key, value in raw_next, t do
    local is_opaque = type(value) == "userdata" or type(value) == "table" and not originals[value]
    if is_opaque or not is_same(value, original[key]) then keys[#keys + 1] = key end
  end
  for key in raw_next, original do
    if rawget(t, key) == nil then keys[#keys + 1] = key end
  end
  return keys
end

-- When loading ends ---------------------------------------------------------------------------------

local has_loaded = false

function host.remember_loaded()
  local queue = { host.classes }
  for _, handlers in raw_next, host.handlers do
    for _, handler in ipairs(handlers) do
      queue[#queue + 1] = handler.run
    end
  end
  for _, file in ipairs(host.finished_files) do
    queue[#queue + 1] = host.modules[file]
  end
  queue[#queue + 1] = globals
  remember(queue)
  has_loaded = true
end

---@param file string
function host.remember_late_module(file)
  if not has_loaded then return end
  remember { host.modules[file] }
  is_late[file], routes = true, nil
end
