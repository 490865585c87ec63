-- A command is an event that the game carries out, whoever emits it. The game's own handler comes
-- late, so that modes and mods can change the event first, or cancel it.

local commands = {}

commands.LATE = 100

---@param event string
---@param act fun(well: Well, e: any)
function commands.obey(event, act)
  ---@param e PlayerEvent
  local function carry_out(e)
    local well = state.wells[e.player]
    if well and not well.result and not e.cancel then act(well, e) end
  end
  on(event, function(e) e.player = e.player or 1 end, -math.huge)
  on(event, carry_out, commands.LATE)
end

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
