-- Events, and the timers and demo that fire them. They are Lua so that a script's calls never pass
-- through Rust, where an error would lose its traceback.

---@type table<string, any>
local host = ...

local pairs, type, expect, insert = pairs, type, host.expect, table.insert

---@type table<string, { run: function, order: number, number: integer? }[]>
local handlers = {}
host.handlers = handlers

function on(event, handler, order)
  local number
  order, number = host.admit_handler(event, handler, order)
  local list = handlers[event] or {}
  local place = #list + 1
  while place > 1 and list[place - 1].order > order do
    place = place - 1
  end
  insert(list, place, { run = handler, order = order, number = number })
  handlers[event] = list
end

-- For the inspector and `arcade check`: the last time that each event was emitted, but for these.
local CONSTANT = { tick = true, draw = true, demo = true }
local latest, count, progress = {}, 0, run
host.latest = latest

function host.overhear(event, e)
  local entry = latest[event] or {}
  count, latest[event] = count + 1, entry
  entry.number, entry.tick, entry.e = count, progress.tick, e
end

local function fire(event, e)
  local list = handlers[event]
  if not list and type(event) ~= "string" then expect(event, "string", "emit") end
  if e == nil then
    e = {}
  elseif type(e) ~= "table" then
    expect(e, "table", "emit's second argument")
  end
  if not CONSTANT[event] then host.overhear(event, e) end
  for i = 1, list and #list or 0 do
    local handler = list[i]
    handler.run(e)
    if handler.number and not CONSTANT[event] then host.last_handler = handler.number end
  end
  return e
end
emit, host.emit = fire, fire

-- Payloads stay in Lua and join `state` in a snapshot, so that one may refer to a thing in `state`.
---@type table<integer, table>
local payloads = {}
host.payloads = payloads

---@param e table?
---@return table?
local function copy(e)
  if e == nil then return nil end
  local twin = {}
  for key, value in pairs(e) do
    twin[key] = value
  end
  return twin
end

for _, name in ipairs { "after", "every" } do
  local start = timer[name]
  timer[name] = function(seconds, event, e)
    local id = start(seconds, event, e)
    payloads[id] = copy(e)
    return id
  end
end

local cancel = timer.cancel
function timer.cancel(id)
  local was_pending = cancel(id)
  if was_pending then payloads[id] = nil end
  return was_pending
end

function host.ring(id, event, repeats)
  local e = payloads[id]
  if repeats then
    e = copy(e)
  else
    payloads[id] = nil
  end
  fire(event, e)
end

local memory = {}
function host.steer() fire("demo", { memory = memory, tap = host.tap, hold = host.hold, point = host.point }) end
