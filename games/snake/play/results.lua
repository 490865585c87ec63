-- The figures on the results screen.

local hud = require("lib.hud")

local results = {}

---@return [string, string|number][]
local function stats()
  local rows = {}
  for _, snake in ipairs(#state.snakes > 1 and state.snakes or {}) do
    table.insert(rows, { snake.name, state.rounds_to_win and snake.wins .. " won" or snake.score })
  end
  if run.players == 1 then table.insert(rows, { "Longest", state.snakes[1].longest }) end
  table.insert(rows, state.level and { "Maze", state.level.number } or { "Speed", state.speed })
  table.insert(rows, { "Time", hud.clock(state.seconds) })
  return rows
end

---Each person's points and figures, where there are several.
---@return { points: number, stats: table }[]?
local function each_players()
  if run.players == 1 then return nil end
  local players = {}
  for player = 1, run.players do
    local snake = state.snakes[player]
    local rows = { { "Longest", snake.longest } }
    if state.rounds_to_win then table.insert(rows, 1, { "Rounds won", snake.wins }) end
    players[player] = { points = snake.score, stats = rows }
  end
  return players
end

---Fills in what the event `finish` does not yet say.
---@param e Outcome
function results.describe(e)
  local outcome = state.outcome or {}
  e.won, e.winner, e.stats = e.won or outcome.won or false, e.winner or outcome.winner, e.stats or stats()
  e.players = e.players or each_players()
end

return results
