-- What the game does to a well, for as long as that well is in play.

local events = require("lib.events")

local BOT_VOLUME = 0.35

local commands = {}

-- A player's command is carried out on their well. The computer's wells are heard from afar.
events.players {
  find = function(e)
    local well = state.wells[e.player]
    return well and not well.result and well
  end,
  volume = function(e)
    local well = state.wells[e.player]
    return well and well.is_bot and BOT_VOLUME or 1
  end,
}

commands.obey = events.player_command -- its older name

---Calls `act` in every tick, for each well that is still in play.
---@param act fun(well: Well)
function commands.each_tick(act)
  on("tick", function()
    local wells = state.wells
    for player = 1, #wells do
      if not wells[player].result then act(wells[player]) end
    end
  end)
end

return commands
