-- Older names for what play/ask.lua and lib/events.lua do.

local ask = require("play.ask")
local events = require("lib.events")

---@param event string
---@param fields string[] those that `act` needs, with any `player` first
---@param act fun(e: table)
local function obey(event, fields, act)
  events.prepare(event, function(e)
    if fields[1] == "player" then e.player = e.player or 1 end
    e.snake = state.snakes[e.player]
  end)
  events.command(event, function(e)
    ask.check(event, e, fields)
    e.snake = state.snakes[e.player]
    act(e)
  end)
end

return { check = ask.check, ask = ask.about, obey = obey }
