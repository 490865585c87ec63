mode {
  title = "Adventure",
  group = "Alone",
  order = 9,
  about = "Five worlds of moving bricks and enemies, with stars to earn and a boss at the end of each.",
  options = { levels = "campaign", start_level = 1 },
  ranked_by = false, -- each level keeps its own best
}

local attempts = require("menus.attempts")
local card = require("menus.card")
local map = require("map")
local worlds = require("worlds")

-- Each world's levels are in worlds/SCENERY. `pars` has the seconds in which to clear each, for its third
-- star. They are about twice what the bot takes, and at least a minute.
rules.adventure = {
  worlds = {
    { title = "Clover Meadow", scenery = "meadow", pars = { 60, 60, 80, 90, 70, 60 } },
    { title = "Coral Reef", scenery = "reef", pars = { 60, 60, 60, 60, 95, 70 } },
    { title = "Ember Forge", scenery = "forge", pars = { 60, 80, 85, 60, 75, 60 } },
    { title = "Frost Peak", scenery = "peak", pars = { 65, 115, 70, 65, 110, 60 } },
    { title = "Far Orbit", scenery = "orbit", pars = { 60, 80, 80, 90, 75, 100 } },
  },
  secret_stars = 11, -- a world's last level is a secret, which opens for this many of that world's stars
}

on("start", function() map.open(worlds.frontier()) end)

card.define {
  way_out = "Map",
  leave = function(challenge) map.open(challenge.index) end,
  go_on = function(challenge)
    local stop = worlds.stops()[challenge.index]
    if stop.after then return map.open(stop.after, challenge.index) end
    if stop.is_secret then return map.open(challenge.index) end
    local earned, possible = worlds.stars(worlds.bests())
    run.finish { won = true, stats = { { "Stars", earned .. " of " .. possible } } }
  end,
}

map.on_pick(function(index) attempts.start(worlds.challenge(index)) end)
