-- What the modes `versus` and `duel` have in common: rounds, handicaps, and the look of a match.

local events = require("lib.events")
require("looks.arena")

option("first_to", {
  title = "Rounds to win",
  default = 1,
  min = 1,
  max = 9,
  ranked = true,
  about = "The first to win this many rounds wins the match.",
})
option("handicap_rows", {
  title = "Handicap",
  unit = "rows",
  default = 0,
  min = 0,
  max = 12,
  personal = true,
  about = "The garbage that you start each round with.",
})
option("attack_percent", {
  title = "Attack strength",
  unit = "%",
  default = 100,
  min = 25,
  max = 100,
  step = 25,
  personal = true,
  about = "A handicap: your clears send this share of their garbage.",
})
option("bot_handicap_rows", {
  title = "Bots' handicap",
  unit = "rows",
  default = 0,
  min = 0,
  max = 12,
  ranked = true,
  about = "The garbage that the bots start each round with.",
})

rules.countdown = 3
rules.rounds_to_win = math.floor(options.first_to)

local function raise_handicaps()
  for _, well in ipairs(state.wells) do
    local rows = well.is_bot and options.bot_handicap_rows or well:options().handicap_rows
    for _ = 1, math.min(rows, well.height - 4) do
      emit("garbage", { player = well.player })
    end
  end
end

on("start", raise_handicaps)
events.follow("next_match_round", raise_handicaps)

-- What is too little for a row is kept for the next attack, so that half strength is half in the long run.
on("attack", function(e)
  local well = state.wells[e.player]
  local percent = well and not well.is_bot and well:options().attack_percent or 100
  if percent == 100 then return end
  local hundredths = e.lines * percent + (well.spare_attack or 0)
  e.lines, well.spare_attack = math.floor(hundredths / 100), hundredths % 100
end)
