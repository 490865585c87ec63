-- Winning, losing, and the results.

local commands = require("play.commands")
local events = require("lib.events")
local amounts = require("play.amounts")
local gravity = require("play.gravity")
local hud = require("lib.hud")
local rounds = require("play.rounds")
local define_ending = require("lib.ending").define

local ending = {}

---@param well Well
function ending.check_goal(well)
  local goal = rules.goal
  if not goal or not state.began or well.result then return end
  if amounts.number("goal.left", goal.left(well)) <= 0 then
    emit("win", { player = well.player, timed = goal.timed })
  end
end

---@param well Well
---@param result "won"|"lost"
local function stop(well, result)
  well.result, well.ended, well.piece = result, run.tick, nil
  gravity.update(well)
end

events.player_command("lose", function(well) stop(well, "lost") end)

events.player_command("win", function(well, e)
  stop(well, "won")
  well.is_timed = e.timed
end)

commands.each_tick(ending.check_goal)

---A win decides the run. So does a loss that leaves only one well in play, or only the computer's.
---@return ("won"|"lost")? result what that means for the wells that are still in play
local function result_for_the_rest()
  if #state.wells == 1 and not state.wells[1].result then return nil end
  local in_play, people = 0, 0
  for _, well in ipairs(state.wells) do
    if well.result == "won" then return "lost" end
    if not well.result then
      in_play, people = in_play + 1, people + (well.is_bot and 0 or 1)
    end
  end
  if in_play < #state.wells and (in_play <= 1 or people == 0) then return "won" end
end

-- This waits until the tick is over: if the last two lose at once, neither wins.
on("tick", function()
  local result = not (state.is_over or state.is_between_rounds) and result_for_the_rest()
  if not result then return end
  for _, well in ipairs(state.wells) do
    if not well.result then stop(well, result) end
  end
  if rounds.play_on() then return end
  state.is_over, state.is_finish_due = true, true
end, events.OBEY)

-- The result is kept in the tick that decides it, once the mods have had that tick too.
on("tick", function()
  if not state.is_finish_due then return end
  state.is_finish_due = nil
  if not run.finished then emit("finish", { delay = rules.ending_seconds }) end
end, math.huge)

---@param well Well
---@return table
local function stats_of(well)
  local stats = {
    { "Lines", well.lines },
    { "Level", well.level },
    { "Time", hud.clock(well:seconds(), true) },
    { "Pieces a second", ("%.2f"):format(well:pieces_a_second()) },
    { "Best combo", well.best_combo },
    { "Finesse faults", well.faults },
  }
  if #state.wells == 1 then return stats end
  table.insert(stats, { "Garbage sent", well.sent })
  table.insert(stats, { "Attack a minute", ("%.1f"):format(well:attack_a_minute()) })
  if rules.rounds_to_win > 1 then table.insert(stats, 1, { "Rounds won", well.rounds_won }) end
  return stats
end

---Each person's points and figures, where there are several.
---@return { points: number, stats: table }[]?
local function players_results()
  if run.players == 1 then return nil end
  local results = {}
  for player = 1, run.players do
    local well = state.wells[player]
    results[player] = { points = player == 1 and state.score or well.score, stats = stats_of(well) }
  end
  return results
end

---@param winner integer?
local function decide(winner)
  state.is_last_round = true
  if state.is_between_rounds then emit("next_match_round") end
  if winner then return emit("win", { player = winner }) end
  for player = 1, run.players do
    emit("lose", { player = player })
  end
end

---@param e Outcome
local function describe(e)
  local first, winner = state.wells[1], nil
  for _, well in ipairs(state.wells) do
    if well.result == "won" and not well.is_bot then winner = winner or well end
  end
  e.won, e.stats, e.players = winner ~= nil, stats_of(winner or first), players_results()
  e.winner = winner and run.players > 1 and winner.player or nil
  e.time = winner and winner.is_timed and winner:seconds() or nil
end

---A mod may finish in mid-play, and nothing must move while the results wait.
---@param e Outcome
local function stop_all(e)
  if (e.delay or 0) == 0 then return end
  state.is_over = true
  for _, well in ipairs(state.wells) do
    local has_won = e.won and well.player == (e.winner or 1)
    if not well.result then stop(well, has_won and "won" or "lost") end
  end
end

define_ending { decide = decide, describe = describe, stop = stop_all }

return ending
