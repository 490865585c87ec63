-- What is shown around the field, whichever way it is laid out.

local best = require("lib.best")
local field = require("play.field")
local status = require("lib.status")

local figures = {}

local HELP_LASTS_BRICKS = 20
local FADE_TICKS = 60

---@return integer
local function bricks_left()
  local count = 0
  for _, brick in ipairs(field.bricks()) do
    if field.is_breakable(brick) then count = count + 1 end
  end
  for _, thing in ipairs(state.field.things) do
    if thing.must_break then count = count + 1 end
  end
  return count
end

---The rows and keys of each player, as the mods leave them.
---@return Status[]
function figures.statuses()
  local level, statuses, left = state.level, {}, bricks_left()
  local number = level.count > 1 and level.number .. "/" .. level.count or level.number
  local is_large = rules.field.plain_look
  for player = 1, run.players do
    local rows = {
      { label = "Score", figure = state.score, large = true, colour = "accent" },
      { label = "Level", figure = number, large = is_large },
      { label = "Bricks", figure = left, large = is_large },
      { label = "Lives", figure = state.lives, large = true },
    }
    rows[5] = best.rows()[1]
    statuses[player] = status.ask(player, rows, rules.help)
  end
  return statuses
end

---Up to nine lives are shown as little paddles.
---@param row StatusRow
---@return boolean
function figures.is_lives(row)
  return row.label == "Lives" and row.figure == state.lives and state.lives > 0 and state.lives <= 9
end

---The keys that a player has yet to use. Some are never used, so in the end they go anyway.
---@param shown Status
---@return KeyHelp[]
function figures.unused_keys(shown)
  local unused, paddle = {}, state.paddles[shown.player]
  if state.broken >= HELP_LASTS_BRICKS or run.viewer and run.viewer ~= shown.player then return unused end
  for _, key in ipairs(shown.keys) do
    local name = key[2]
    local is_learnt = paddle.used and paddle.used[name] and run.tick - paddle.used[name] >= FADE_TICKS
    local has_pointer = paddle.target and (name == "left" or name == "right")
    if not (is_learnt or has_pointer) then table.insert(unused, key) end
  end
  return unused
end

---Call it for each press, so that the help for that key can go.
---@param e { action: string, player: integer }
function figures.note_press(e)
  local paddle = state.paddles[e.player]
  if not paddle or state.broken >= HELP_LASTS_BRICKS or state.phase == "menu" then return end
  paddle.used = paddle.used or {}
  paddle.used[e.action] = paddle.used[e.action] or run.tick
end

---@alias ActiveBonus { name: string, kind: BonusKind, seconds: number, share: number }

---Each bonus in force, the soonest to end first.
---@return ActiveBonus[]
function figures.active_bonuses()
  local list = {}
  for name, id in pairs(state.active) do
    local kind, seconds = rules.bonuses[name], timer.left(id) or 0
    if kind then
      local share = seconds / math.max(kind.seconds or 0, seconds, 1)
      table.insert(list, { name = name, kind = kind, seconds = seconds, share = share })
    end
  end
  table.sort(list, function(a, b) return a.seconds < b.seconds end)
  return list
end

---@param name string a bonus's, such as "extra_ball"
---@return string label such as "Extra ball"
function figures.label(name) return (name:gsub("_", " "):gsub("^%l", string.upper)) end

return figures
