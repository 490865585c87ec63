-- What `arcade test` adds. A case is a coroutine: it yields the number of ticks to play.

---@type table<string, any>
local host = ...

local expect, yield = host.expect, coroutine.yield
local TICKS_A_SECOND = run.ticks_per_second

local cases = {}
host.cases = cases

function test(name, setting, body)
  if body == nil then
    setting, body = {}, setting
  end
  expect(body, "function", "test")
  host.admit_case(name, setting)
  cases[#cases + 1] = { setup = setting.setup, body = body }
end

---@param value any
---@param depth integer?
---@return string
local function show(value, depth)
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  if depth == 3 then return "{...}" end
  local parts = {}
  for key, item in pairs(value) do
    local label = key == #parts + 1 and "" or tostring(key) .. " = "
    parts[#parts + 1] = label .. show(item, (depth or 0) + 1)
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

---@return boolean
local function alike(a, b)
  if a == b or type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, value in pairs(a) do
    if not alike(value, b[key]) then return false end
  end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  return true
end

---@param expected string
---@param found any
---@param what string?
local function fail(expected, found, what)
  error(("%sexpected %s, found %s"):format(what and what .. ": " or "", expected, show(found)), 0)
end

local t = { tap = host.tap, point = host.point, outcome = host.outcome, pixel = host.pixel, offered = host.offered }
host.tester = t

function t.equal(found, expected, what)
  if not alike(found, expected) then fail(show(expected), found, what) end
end

function t.near(found, expected, tolerance, what)
  tolerance = tolerance or 1e-6
  local is_near = type(found) == "number" and math.abs(found - expected) <= tolerance
  if not is_near then fail(("%s, give or take %s"):format(expected, tolerance), found, what) end
end

function t.ok(found, what)
  if not found then fail("true", found, what) end
end

function t.ticks(count)
  expect(count, "number", "t.ticks")
  yield(math.floor(count + 0.5))
end

function t.wait(seconds)
  expect(seconds, "number", "t.wait")
  t.ticks(seconds * TICKS_A_SECOND)
end

function t.wait_until(condition, seconds)
  expect(condition, "function", "t.wait_until")
  seconds = seconds or 60
  for ticks = 0, seconds * TICKS_A_SECOND do
    if condition() then return ticks end
    local is_over = run.finished and run.tick >= (host.ending.last_tick or 0)
    if is_over then error("the run ended before the condition came true", 0) end
    yield(1)
  end
  error(("the condition was still false after %s s"):format(seconds), 0)
end

function t.press(action, player)
  host.tap(action, player)
  yield(1)
end

function t.hold(action, player, strength) host.hold(action, strength or true, player) end
function t.release(action, player) host.hold(action, false, player) end
function t.draw() yield("draw") end

local watched = {}

function t.watch(event)
  expect(event, "string", "t.watch")
  watched[event] = {}
  return watched[event]
end

function host.overhear(event, e)
  if watched[event] then table.insert(watched[event], e) end
end
