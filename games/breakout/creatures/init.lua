-- Moving bricks, enemies and bosses. A mode gets them all with `require("creatures")`, and a level then
-- places one by its letter, as it does a brick.

local art = require("art.enemies")
local expect = require("lib.expect")

require("creatures.draw")

rules.creatures = {}
for _, kinds in ipairs { (require("creatures.kinds")), (require("creatures.bosses")) } do
  for name, kind in pairs(kinds) do
    rules.creatures[name] = kind
  end
end

rules.combat = {
  clearance = 60, -- no creature comes nearer to the paddle than this
  respite = 0.6, -- after a hit, a boss takes no other for this long
  rage = 1.5, -- a boss that is half beaten is this many times as fast
}

local function lose_life() emit("lose_life") end

-- What they throw. With no letter, these are never in a brick or a gamble.
rules.bonuses.stinger = { icon = "", picture = art.stinger, bare = true, good = false, widen = -1 }
rules.bonuses.ink = { icon = "", picture = art.ink, bare = true, good = false, seconds = 4, light = 110 }
rules.bonuses.fireball = { icon = "", picture = art.fireball, bare = true, good = false, apply = lose_life }
rules.bonuses.bolt = { icon = "", picture = art.bolt, bare = true, good = false, apply = lose_life }
rules.bonuses.icicle = {
  icon = "",
  picture = art.icicle,
  bare = true,
  good = false,
  apply = function(paddle) emit("collect", { kind = "frozen", player = paddle.player }) end,
}

rules.sounds.roar = { notes = "D3 A2", wave = "saw", step = 0.1, slide = -7, release = 0.08 }

local optional, number, whole = expect.optional, expect.number, expect.whole
local flag, callable = optional(expect.boolean), optional(expect.callable)

expect.rules {
  combat = { clearance = number(0, 200), respite = number(0, 60), rage = number(0.1, 10) },
  creatures = expect.each {
    letter = optional(expect.that("one character", function(value) return type(value) == "string" and #value == 1 end)),
    title = expect.text,
    pictures = optional(expect.list(expect.text)),
    width = optional(number(1, 600)),
    height = optional(number(1, 300)),
    colour = optional(expect.named_colour),
    hits = optional(whole(1, 100)),
    points = optional(whole(0, 1000000)),
    bonus = optional(expect.that("the name of a bonus", function(name) return rules.bonuses[name] end)),
    every = optional(number(0.1, 3600)),
    wraps = flag,
    is_spare = flag,
    is_boss = flag,
    is_armoured = flag,
    path = callable,
    begin = callable,
    act = callable,
    rages = callable,
    dies = callable,
  },
}

-- Once the mods have added theirs. A letter that one of them has given to a brick stays that brick's.
on("setup", function()
  for name, kind in pairs(rules.creatures) do
    if kind.is_boss and not kind.hits then
      error(("rules.creatures.%s.hits must be given for a boss"):format(name), 0)
    end
    if kind.letter and not rules.bricks[kind.letter] then
      rules.bricks[kind.letter] = { points = 0, colour = kind.colour or "cyan", creature = name }
    end
  end
end)
