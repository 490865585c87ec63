-- A match of several rounds. Scores and totals carry on from one to the next, and the stacks start afresh.

local amounts = require("play.amounts")
local entry = require("play.entry")
local events = require("lib.events")

local rounds = {}

---Counts the round that has just been decided, and says whether there will be another.
---@return boolean
function rounds.play_on()
  local is_decided = #state.wells == 1 or rules.rounds_to_win == 1 or state.is_last_round
  for _, well in ipairs(state.wells) do
    if well.result == "won" then well.rounds_won = well.rounds_won + 1 end
    is_decided = is_decided or well.rounds_won >= rules.rounds_to_win
  end
  if is_decided then return false end
  state.is_between_rounds = true
  timer.after(rules.round_pause, "next_match_round")
  return true
end

events.command("next_match_round", function()
  if not state.is_between_rounds or state.is_over then return end
  for _, well in ipairs(state.wells) do
    well:start_round(state.match_round + 1)
  end
  state.match_round, state.is_between_rounds = state.match_round + 1, nil
  state.match_round_began = run.tick + amounts.ticks(rules.countdown)
  for _, well in ipairs(state.wells) do
    entry.after(well, rules.countdown)
  end
end)

return rounds
