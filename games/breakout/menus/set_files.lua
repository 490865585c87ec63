-- The sets in levels/, as the picker and the editor need them.

local level_file = require("play.level_file")
local scenery = require("art.scenery")

local set_files = {}

local FIRST_LEVEL_BYTES = 4000
local PAR = { at_least = 30, a_hit = 1.2, a_boss = 60 } -- seconds

---Letters that nothing here knows are kept, so that editing a set loses no mod's bricks.
---@param letter string
local function is_letter(letter) return letter:find("^[!-~]$") end

local function ignore() end

---@param text string
---@param name string
---@return Level[]
local function parse(text, name) return level_file.parse(text, "levels/" .. name, is_letter, is_letter, ignore) end

---@param name string
---@return Level[]? levels
---@return string? problem
function set_files.read(name)
  local is_sound, found = pcall(function() return parse(assets.read("levels/" .. name), name) end)
  if is_sound then return found end
  return nil, tostring(found)
end

---Only the start of the set is parsed, since it may have hundreds of levels.
---@param name string
---@return Level?
function set_files.first_level(name)
  local is_readable, text = pcall(assets.read, "levels/" .. name)
  if not is_readable then return nil end
  local start = text:sub(1, FIRST_LEVEL_BYTES):match("^(.-[Bb]onus:.-\n)Level:")
  local is_sound, levels = pcall(parse, start or text, name)
  return is_sound and levels[1] or nil
end

---This name, or one like it that no set has.
---@param name string
---@return string
function set_files.free_name(name)
  local is_taken, free, count = {}, name, 1
  for _, other in ipairs(assets.list("levels")) do
    is_taken[other:lower()] = true
  end
  while is_taken[free:lower()] do
    count = count + 1
    free = name .. " " .. count
  end
  return free
end

---Where a set's bests are saved. A saved value's name may not be very long.
---@param name string
---@return string
function set_files.group_of(name) return "set " .. name:sub(1, (utf8.offset(name, 46) or 0) - 1) end

---A level is known by its bricks, so it keeps its stars when it is moved, and loses them when it is changed.
---@param level Level
---@return string
function set_files.key_of(level) return table.concat(level.bricks) end

---@param level Level
---@return integer seconds
local function par_of(level)
  local seconds = PAR.at_least
  for letter in set_files.key_of(level):gmatch("[^.]") do
    local kind = rules.bricks[letter]
    local creature = kind and kind.creature and rules.creatures[kind.creature]
    if creature and creature.is_boss then seconds = seconds + PAR.a_boss end
    if kind and not (kind.unbreakable or kind.needs_energy) then seconds = seconds + PAR.a_hit * (kind.hits or 1) end
  end
  return math.ceil(seconds / 5) * 5
end

---@param level Level
---@param index integer its place in the set
---@param name string? the set's; with none, nothing is saved
---@return Challenge
function set_files.challenge(level, index, name)
  local bricks = {}
  for row, letters in ipairs(level.bricks) do
    bricks[row] = letters:gsub(".", function(letter) return rules.bricks[letter] and letter or "." end)
  end
  return {
    level = { title = level.title, author = level.author, bricks = bricks, bonuses = level.bonuses },
    number = 1, -- so that a level is as fast wherever it stands
    index = index,
    label = tostring(index),
    par = par_of(level),
    scenery = scenery.name_for(index),
    group = name and set_files.group_of(name),
    key = set_files.key_of(level),
  }
end

return set_files
