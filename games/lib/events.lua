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

---Makes the event a command: `act` does what it says, once the mods have had their say.
---@param event string
---@param act fun(e: any)
function events.command(event, act) on(event, unless_cancelled(act), events.OBEY) end

---Runs after it has been done.
---@param event string
---@param handler fun(e: any)
function events.follow(event, handler) on(event, unless_cancelled(handler), events.FOLLOW) end

events.obey = events.command -- its older name

-- Players --------------------------------------------------------------------------------------------

---@class Players
---@field find (fun(e: any, event: string): any)? the well, snake or paddle of `e.player`, if it is in play
---@field prepare (fun(e: any))? adds fields to each of a player's commands
---@field volume (fun(e: any): number)? how loud an event's sound is, from 0 to 1

---@type Players
local players = {}

---Says, once, what a player is in this game.
---@param info Players
function events.players(info) players = info end

---A command about one player, who is the first unless the event names another. `act` is given what
---that player plays: a well, a snake or a paddle.
---@param event string
---@param act fun(subject: any, e: any)
function events.player_command(event, act)
  events.prepare(event, function(e)
    e.player = e.player or 1
    if players.prepare then players.prepare(e) end
  end)
  events.command(event, function(e)
    local subject = e.player
    if players.find then subject = players.find(e, event) end
    if subject then act(subject, e) end
  end)
end

-- Sounds ---------------------------------------------------------------------------------------------

---How loud the sound for this event should be, from 0 to 1.
---@param e table
---@return number
function events.volume(e) return players.volume and players.volume(e) or 1 end

---Answers an event with one of `rules.sounds`, unless the event was cancelled.
---@param event string
---@param choose (string|SoundChooser)? the sound's name, if it is not the event's, or a function that gives it
function events.sound(event, choose)
  ---@param e any
  local function play(e)
    local volume = events.volume(e)
    if e.cancel or volume == 0 then return end
    ---@type any, number?
    local name, pitch = choose or event, nil
    if type(name) == "function" then
      name, pitch = name(e)
    end
    local sounds = (rules --[[@as any]]).sounds
    sound.play(sounds[name] or false, { pitch = pitch, volume = volume })
  end
  on(event, play, math.huge)
end

-- New events in a game that already has mods -----------------------------------------------------------

---@type table<string, boolean>
local is_taken = {}

---Emits the event, unless a mod in this run uses its name for an event of its own. That mod's handlers
---would not expect the game's.
---@generic T: table
---@param event string
---@param e T
---@return T
function events.offer(event, e)
  if is_taken[event] == nil then is_taken[event] = assets.fired_by_mods(event) end
  return is_taken[event] and e or emit(event, e)
end

return events
