-- The bosses and their parts, which join `rules.creatures`. A boss that is half beaten is in a rage, and
-- its seconds pass faster.

local art = require("art.bosses")
local creatures = require("creatures.life")

local bosses = {}

local sin, cos = math.sin, math.cos

---Across the whole field and back, by a figure of eight.
---@param pace number radians a second
---@param dip number pixels
---@return Path
local function patrol(pace, dip)
  return function(boss, seconds)
    local middle = state.field.width / 2
    return middle + 0.7 * middle * sin(seconds * pace), boss.home_y + dip * sin(2 * seconds * pace)
  end
end

---@param name string
---@param count integer
---@return fun(boss: Thing)
local function with_parts(name, count)
  return function(boss)
    for place = 1, count do
      creatures.add(name, boss.x, boss.y, { leader = boss, place = place })
    end
  end
end

bosses.queen = {
  letter = "1",
  title = "Queen Bumble",
  is_boss = true,
  pictures = { art.queen },
  width = 84,
  height = 54,
  colour = "yellow",
  hits = 10,
  points = 5000,
  path = patrol(0.45, 20),
  every = 3.5,
  act = function(queen)
    if queen.acts % 2 == 0 or creatures.count("bee") >= 4 then
      creatures.throw("stinger", queen, -60)
      creatures.throw("stinger", queen, 60)
    else
      creatures.add("bee", queen.x, queen.y + 64, { must_break = false, bonus = "extra_ball" })
    end
  end,
}

bosses.crab = {
  letter = "2",
  title = "King Pincer",
  is_boss = true,
  pictures = { art.crab },
  width = 90,
  height = 48,
  colour = "red",
  hits = 12,
  points = 6000,
  path = patrol(0.4, 0),
  begin = with_parts("claw", 2),
  every = 4,
  act = function(crab)
    if crab.acts % 3 == 0 and creatures.count("jellyfish") < 2 then
      creatures.add("jellyfish", crab.x, crab.y + 80, { must_break = false, bonus = "wide" })
    else
      creatures.throw("ink", crab)
    end
  end,
}

-- The claws open and close in front of him.
bosses.claw = {
  title = "Claw",
  pictures = { art.claw },
  width = 36,
  height = 30,
  colour = "red",
  hits = 3,
  points = 1000,
  bonus = "extra_ball",
  path = function(claw, seconds)
    local open = 0.5 + 0.5 * cos(seconds * 1.3)
    return claw.leader.x + (claw.place * 2 - 3) * (20 + 42 * open), claw.leader.y + 42 - 22 * open
  end,
}

local winding = patrol(0.5, 46)

bosses.wyrm = {
  letter = "3",
  title = "Cinder Wyrm",
  is_boss = true,
  pictures = { art.wyrm },
  width = 60,
  height = 51,
  colour = "green",
  hits = 7,
  points = 7000,
  is_armoured = true,
  path = winding,
  begin = with_parts("coil", 7),
  every = 4,
  act = function(wyrm) creatures.throw("fireball", wyrm) end,
}

-- Each coil is where the head was a moment ago.
bosses.coil = {
  title = "Coil",
  pictures = { art.coil },
  width = 30,
  height = 30,
  colour = "green",
  points = 500,
  bonus = "points_1000",
  path = function(coil) return winding(coil.leader, coil.leader.age - 0.22 - 0.28 * coil.place) end,
}

local PERCHES, PERCH_SECONDS = { 0.5, 0.18, 0.66, 0.34, 0.82 }, 5 -- as shares of the field's width

bosses.owl = {
  letter = "4",
  title = "The Rime Owl",
  is_boss = true,
  pictures = { art.owl },
  width = 90,
  height = 54,
  colour = "cyan",
  hits = 14,
  points = 8000,
  -- It sits on a perch, and in the last third of the time swoops to the next.
  path = function(owl, seconds)
    local turn, share = math.modf(seconds / PERCH_SECONDS)
    local from, to = PERCHES[turn % #PERCHES + 1], PERCHES[(turn + 1) % #PERCHES + 1]
    local swoop = math.max(0, 3 * share - 2) * math.pi
    return (from + (to - from) * (1 - cos(swoop)) / 2) * state.field.width, owl.home_y + 44 * sin(swoop)
  end,
  every = PERCH_SECONDS / 2,
  act = function(owl)
    local column, row = creatures.cell_at(owl.x, owl.home_y)
    for side = -1, 1 do
      if owl.acts % 2 == 0 then emit("place", { column = column + side, row = row + 4, kind = "K", grown = true }) end
      if owl.acts % 4 == 1 then creatures.throw("icicle", owl, side * 110) end
    end
  end,
}

local raise_shields = with_parts("shield", 8)

bosses.mothership = {
  letter = "5",
  title = "The Mothership",
  is_boss = true,
  pictures = { art.mothership },
  width = 108,
  height = 48,
  colour = "purple",
  hits = 18,
  points = 10000,
  path = patrol(0.3, 10),
  begin = raise_shields,
  rages = raise_shields,
  every = 3.5,
  act = function(ship)
    if ship.acts % 3 == 0 and creatures.count("saucer") < 2 then
      creatures.add("saucer", ship.x, ship.y + 84, { must_break = false, bonus = "extra_ball" })
    else
      creatures.throw("bolt", ship, ship.acts % 2 == 0 and -36 or 36)
    end
  end,
}

bosses.shield = {
  title = "Shield",
  pictures = { art.shield },
  width = 24,
  height = 24,
  colour = "cyan",
  points = 300,
  path = function(shield, seconds)
    local angle = seconds + shield.place * math.pi / 4
    return shield.leader.x + 86 * cos(angle), shield.leader.y + 50 * sin(angle)
  end,
}

return bosses
