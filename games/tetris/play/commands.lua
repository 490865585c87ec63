-- What the game does to a well, for as long as that well is in play.

local events = require("lib.events")

local commands = {}

---Makes `event` a command that anyone may emit, for the first player unless it names another.
---@param event string
---@param act fun(well: Well, e: any)
function commands.obey(event, act)
  events.prepare(event, function(e) e.player = e.player or 1 end)
  events.obey(event, function(e)
    local well = state.wells[e.player]
    if well and not well.result then act(well, e) end
  end)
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
