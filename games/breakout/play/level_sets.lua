-- The sets in levels/, and the options that choose among them. Only the chosen set is read.

local bonuses = require("play.bonuses")
local level_file = require("play.level_file")

local level_sets = {}

local CAMPAIGN = "campaign"
local MOST_WARNINGS = 20

local names = {}
for _, name in ipairs(assets.list("levels")) do
  table.insert(names, name:lower() == CAMPAIGN and 1 or #names + 1, name)
end
if #names == 0 then names[1] = CAMPAIGN end

option("levels", {
  title = "Level set",
  choices = names,
  ranked = true,
  about = "The set of levels: any file in the levels folder.",
})

local is_readable, text = pcall(assets.read, "levels/" .. options.levels)
option("start_level", {
  title = "Starting level",
  default = 1,
  min = 1,
  max = math.max(1, is_readable and level_file.count(text) or 1),
  ranked = true,
  about = "The level to begin with.",
})

---@param letter string
local function is_brick(letter) return rules.bricks[letter] end

---@type string[]
local warnings = {}

---@param warning string
local function keep_warning(warning) table.insert(warnings, warning) end

---@return Level[]
local function read_levels()
  local file = "levels/" .. options.levels
  return level_file.parse(assets.read(file), file, is_brick, bonuses.name_of, keep_warning)
end

local function check_levels_in_rules()
  for number, level in ipairs(rules.levels or {}) do
    for key, knows in pairs { bricks = is_brick, bonuses = bonuses.name_of } do
      for row, letters in ipairs(level[key] or {}) do
        local stranger = level_file.stranger_in(letters, knows)
        if stranger then error(("rules.levels[%d].%s[%d] has an unknown %q"):format(number, key, row, stranger), 0) end
      end
    end
  end
end

local is_sound, levels_or_problem

-- A damaged set is reported when it is played. The game still loads, so another can be chosen.
on("setup", function()
  check_levels_in_rules()
  if not rules.levels then
    is_sound, levels_or_problem = pcall(read_levels)
  end
end, math.huge)

-- The set is read whenever the game loads, even for the menu, but a run starts only once.
on("start", function()
  for index = 1, math.min(#warnings, MOST_WARNINGS) do
    print(warnings[index])
  end
  if #warnings > MOST_WARNINGS then
    print(("levels/%s: and so on, in %d rows in all"):format(options.levels, #warnings))
  end
end)

local function accept() return true end

-- A set that is dropped on the window is added, unless it is damaged. Its letters may be some mod's.
on("assets.dropped", function(e)
  if level_file.count(e.text) == 0 or not e.text:lower():find("\n%s*bricks%s*:") then return end
  level_file.parse(e.text, e.name, accept, accept)
  local has_odd_ending = e.name:find(".", 1, true) and not e.name:lower():find("%.txt$")
  e.file = "levels/" .. e.name .. (has_odd_ending and ".txt" or "")
end)

---@return Level[]
function level_sets.levels() return rules.levels or is_sound and levels_or_problem or error(levels_or_problem, 0) end

return level_sets
