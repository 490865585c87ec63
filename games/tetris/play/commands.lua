-- What the game does to a well, for as long as that well is in play.

local events = require("lib.events")

local commands = {}

-- A player's command is carried out on their well. The computer's wells are silent.
events.players {
  find = function(e)
    local well = state.wells[e.player]
    return well and not well.result and well
  end,
  volume = function(e)
    local well = state.wells[e.player]
    return well and well.is_bot and 0 or 1
  end,
}

commands.obey = events.player_command -- its older name

---Calls `act` in every tick, for each well that is still in play.
---@param act fun(well: Well)
function commands.each_tick(act)
  on("tick", function()
    for _, well in ipairs(state.wells) do
      if not well.result then act(well) end
    end
  end)
end

return commands
