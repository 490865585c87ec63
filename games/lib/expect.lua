-- Says what each rule may be, so that a wrong value is refused by name before it can break a run:
--
--   expect.rules { width = expect.whole(4, 32), colours = { snake = expect.colour } }
--
-- The arcade shows an error that starts with a rule's name at the line where that rule was written.

---A function that raises an error for a wrong value, or a table of them for a table with those keys.
---@alias Expectation fun(value: any, name: string)|table<string|integer, any>

local hud = require("lib.hud")

local expect = {}

---@param name string
---@param wanted string
---@param value any
local function refuse(name, wanted, value)
  local found = type(value) == "string" and ("%q"):format(value) or tostring(value)
  if type(value) == "table" or type(value) == "function" then found = "a " .. found end
  error(("%s must be %s, not %s"):format(name, wanted, found), 0)
end

---@param name string
---@param key any
---@return string
local function inside(name, key) return (type(key) == "string" and "%s.%s" or "%s[%s]"):format(name, key) end

---@param value any
---@param name string
---@param expectation Expectation
local function verify(value, name, expectation)
  if type(expectation) == "function" then return expectation(value, name) end
  if type(value) ~= "table" then refuse(name, "a table", value) end
  for key in pairs(value) do
    if expectation[key] == nil then error(inside(name, key) .. " is not a rule", 0) end
  end
  for key, part in pairs(expectation) do
    verify(value[key], inside(name, key), part)
  end
end

---Checks the rules after every mode and mod has had its say. Call it while loading.
---@param expectations table<string, Expectation>
function expect.rules(expectations)
  on("setup", function()
    for key, expectation in pairs(expectations) do
      verify(rules[key], inside("rules", key), expectation)
    end
  end, math.huge)
end

---Any value for which `accepts` is true. `wanted` completes the words "must be".
---@param wanted string
---@param accepts fun(value: any): any
---@return Expectation
function expect.that(wanted, accepts)
  return function(value, name)
    if not accepts(value) then refuse(name, wanted, value) end
  end
end

expect.anything = expect.that("anything", function() return true end)
expect.boolean = expect.that("true or false", function(value) return type(value) == "boolean" end)
expect.text = expect.that("a string", function(value) return type(value) == "string" end)
expect.callable = expect.that("a function", function(value) return type(value) == "function" end)
expect.colour = expect.that('a colour such as "#ffb238"', function(value) return (pcall(gfx.fade, value, 1)) end)
expect.action = expect.that("the name of an action", function(name) return (pcall(input.held, name)) end)

expect.named_colour = expect.that(
  'a name in the palette, such as "green", or a colour such as "#ffb238"',
  function(value) return (pcall(gfx.fade, hud.colour(value), 1)) end
)

local PALETTE_NAMES = {}
for name in pairs(require("lib.palette")) do
  table.insert(PALETTE_NAMES, name)
end

local written_colour = expect.that(
  'a colour such as "#ffb238"',
  function(value) return not hud.palette()[value] and pcall(gfx.fade, value, 1) end
)

---Every colour of the arcade's palette, and any more.
---@type Expectation
function expect.palette(value, name)
  verify(value, name, expect.each(written_colour))
  for _, key in ipairs(PALETTE_NAMES) do
    verify(value[key], inside(name, key), expect.colour)
  end
end

---A table with just these keys, each of whose values meets `expectation`.
---@param keys string with spaces between them
---@param expectation Expectation
---@return Expectation
function expect.fields(keys, expectation)
  local fields = {}
  for key in keys:gmatch("%S+") do
    fields[key] = expectation
  end
  return fields
end

---@param low number
---@param high number
---@return Expectation
function expect.number(low, high)
  local function accepts(value) return type(value) == "number" and value >= low and value <= high end
  return expect.that(("a number from %s to %s"):format(low, high), accepts)
end

---@param low number
---@param high number
---@return Expectation
function expect.whole(low, high)
  local function accepts(value) return type(value) == "number" and value >= low and value <= high and value % 1 == 0 end
  return expect.that(("a whole number from %s to %s"):format(low, high), accepts)
end

---@param choices (string|number|boolean)[]
---@return Expectation
function expect.one_of(choices)
  local is_choice, names = {}, {}
  for index, choice in ipairs(choices) do
    is_choice[choice], names[index] = true, type(choice) == "string" and ("%q"):format(choice) or tostring(choice)
  end
  return expect.that("one of " .. table.concat(names, ", "), function(value) return is_choice[value] end)
end

---The name of a Lua file in one of the game's folders, without `.lua`.
---@param folder string
---@return Expectation
function expect.part(folder)
  local names = {}
  for _, file in ipairs(assets.list(folder)) do
    names[#names + 1] = file:lower():match("^(.*)%.lua$")
  end
  return expect.one_of(names)
end

---What `expectation` allows, or else nil or false.
---@param expectation Expectation
---@return Expectation
function expect.optional(expectation)
  return function(value, name)
    if value then verify(value, name, expectation) end
  end
end

---Anything that `sound.play` takes.
---@param value any
---@param name string
function expect.sound(value, name)
  local is_playable, problem = pcall(sound.length, value)
  if not is_playable then error(name .. ": " .. tostring(problem):gsub("^.-sound%.length: ", ""), 0) end
end

---A table with any keys, each of whose values meets `expectation`.
---@param expectation Expectation
---@return Expectation
function expect.each(expectation)
  return function(value, name)
    if type(value) ~= "table" then refuse(name, "a table", value) end
    for key, item in pairs(value) do
      verify(item, inside(name, key), expectation)
    end
  end
end

---A list of at least `fewest` values (one, unless given) that meet `expectation`.
---@param expectation Expectation
---@param fewest integer?
---@return Expectation
function expect.list(expectation, fewest)
  fewest = fewest or 1
  return function(value, name)
    verify(value, name, expect.each(expectation))
    if #value < fewest then error(("%s must list at least %d, not %d"):format(name, fewest, #value), 0) end
  end
end

return expect
