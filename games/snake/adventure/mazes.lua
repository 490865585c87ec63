-- The mazes that the picker offers, and the stars that the player has won in each.

local level_files = require("play.level_files")

local mazes = {}

mazes.OWN_FOLDER = "levels/mine" -- the editor's files, and those from friends

local FOLDERS = { "levels", "levels/adventure", mazes.OWN_FOLDER }

---Where each of `rules.levels` came from. Its stars are saved under `key`.
---@type table<Level, { file: string, key: string }>
local origins = {}

---Call it once, while loading.
---@return Level[]
function mazes.read_all()
  local all, times_seen = {}, {}
  for _, folder in ipairs(FOLDERS) do
    for _, name in ipairs(assets.list(folder)) do
      local file = folder .. "/" .. name
      for _, level in ipairs(name:lower():match("%.txt$") and level_files.parse(assets.read(file), file) or {}) do
        -- Two mazes of one file may have the same title.
        local key = ("maze %s: %s"):format(file:lower(), level.title)
        times_seen[key] = (times_seen[key] or 0) + 1
        origins[level] = { file = file, key = times_seen[key] == 1 and key or key .. " " .. times_seen[key] }
        table.insert(all, level)
      end
    end
  end
  return all
end

---@param number integer
---@return string? name its file's, without folder or ending, if it is one of the player's own
function mazes.own_file(number)
  local origin = origins[rules.levels[number]]
  return origin and origin.file:match("^" .. mazes.OWN_FOLDER .. "/(.*)%.%a+$")
end

---@param number integer
---@return string
function mazes.key(number)
  local level = rules.levels[number]
  return origins[level] and origins[level].key or "maze " .. level.title
end

---@param key string
---@return integer stars 0 until it has been cleared
---@return integer? seconds the best time
function mazes.record(key)
  local record = save.get(key)
  if type(record) ~= "table" then return 0, nil end
  return record.stars, record.seconds
end

---@param key string
---@param stars integer
---@param seconds integer
function mazes.keep_record(key, stars, seconds)
  local best_stars, best_seconds = mazes.record(key)
  save.set(key, { stars = math.max(stars, best_stars), seconds = math.min(seconds, best_seconds or seconds) })
end

---The time to beat, in whole seconds at the chosen speed.
---@param level Level
---@return integer
function mazes.par(level)
  local guess = level.food * (#level.rows + #level.rows[1]) * rules.adventure.par_seconds
  return math.floor((level.par or guess) * rules.tempos[options.tempo] + 0.5)
end

return mazes
