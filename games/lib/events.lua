-- Commands: a game asks before it acts, and acts on the very event that it asks with. So a mod's
-- handler, at the usual order of 0, can change or cancel what is about to happen, and a mod that emits
-- the event makes it happen.

local events = {}

events.PREPARE, events.OBEY, events.FOLLOW = -100, 100, 200

---@param handler fun(e: any)
---@return fun(e: any)
local function unless_cancelled(handler)
  return function(e)
    if not e.cancel then handler(e) end
  end
end

---Fills in the event's fields before any mod sees it.
---@param event string
---@param handler fun(e: any)
function events.prepare(event, handler) on(event, handler, events.PREPARE) end

---Does what the event says, once the mods have had their say.
---@param event string
---@param handler fun(e: any)
function events.obey(event, handler) on(event, unless_cancelled(handler), events.OBEY) end

---Runs after it has been done.
---@param event string
---@param handler fun(e: any)
function events.follow(event, handler) on(event, unless_cancelled(handler), events.FOLLOW) end

return events
