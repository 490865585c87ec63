-- Tells of what has happened, once a command has been carried out. The news has that command's fields.

local events = require("lib.events")

local NEWS = { ["break"] = "broken", collect = "collected", clear = "cleared", lose_life = "life_lost" }

for command, news in pairs(NEWS) do
  events.follow(command, function(e) events.offer(news, e) end)
end
