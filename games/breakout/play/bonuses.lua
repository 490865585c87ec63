-- Bonuses: falling, being collected and wearing off.

local events = require("lib.events")
local paddles = require("play.paddles")
local sides = require("play.sides")

local bonuses = {}

local dice = random("bonuses")

---@type table<string, string>
local names_by_letter = {}

-- After the rules have been checked, which is also at this order.
on("setup", function()
  for name, kind in pairs(rules.bonuses) do
    if kind.letter then names_by_letter[kind.letter] = name end
  end
end, math.huge)

---@param letter string
---@return string?
function bonuses.name_of(letter) return names_by_letter[letter] end

---@param name string
---@return BonusKind
local function kind_called(name)
  if not rules.bonuses[name] then error(("there is no bonus called %q in rules.bonuses"):format(name), 0) end
  return rules.bonuses[name]
end

---The value of this field in the first active bonus that has it.
---@param key string
---@return any
function bonuses.active_value(key)
  for name in pairs(state.active) do
    local value = rules.bonuses[name] and rules.bonuses[name][key]
    if value then return value end
  end
end

---@param name string
---@param seconds number
local function run_for(name, seconds)
  timer.cancel(state.active[name])
  state.active[name] = timer.after(seconds, "expire", { kind = name })
end

on("expire", function(e)
  timer.cancel(state.active[e.kind])
  state.active[e.kind] = nil
end, events.OBEY)

function bonuses.end_all()
  for name in pairs(state.active) do
    emit("expire", { kind = name })
  end
end

events.command("drop", function(e)
  kind_called(e.kind)
  table.insert(state.drops, { kind = e.kind, x = e.x, y = e.y })
end)

---@return string
local function any_bonus()
  local names = {}
  for name, kind in pairs(rules.bonuses) do
    if kind.letter and not kind.random then table.insert(names, name) end
  end
  return dice:pick(names)
end

events.prepare("collect", function(e)
  e.player = e.player or 1
  if kind_called(e.kind).random then e.kind = any_bonus() or e.kind end
end)

---Collects every good bonus that is falling, and removes the rest.
---@param player integer
---@param times integer
local function gather(player, times)
  local falling = state.drops
  state.drops = {}
  for _, drop in ipairs(falling) do
    for _ = 1, rules.bonuses[drop.kind] and rules.bonuses[drop.kind].good and times or 0 do
      emit("collect", { kind = drop.kind, player = player })
    end
  end
end

---@param name string
---@param kind BonusKind
local function change_timers(name, kind)
  if kind.ends_all then bonuses.end_all() end
  if state.active[kind.ends] then emit("expire", { kind = kind.ends }) end
  for other in pairs(kind.group and state.active or {}) do
    local is_rival = other ~= name and rules.bonuses[other] and rules.bonuses[other].group == kind.group
    if is_rival then emit("expire", { kind = other }) end
  end
  for other, id in pairs(kind.prolong and state.active or {}) do
    run_for(other, (timer.left(id) or 0) + kind.prolong)
  end
  if kind.seconds then run_for(name, kind.seconds + (not kind.restarts and timer.left(state.active[name]) or 0)) end
end

events.command("collect", function(e)
  local kind, paddle = kind_called(e.kind), state.paddles[e.player]
  change_timers(e.kind, kind)
  if kind.points then
    emit("score", { points = kind.points, reason = "bonus", x = paddle.x, y = paddle.y - 12, player = e.player })
  end
  if kind.lives then state.lives = math.max(state.lives, math.min(state.lives + kind.lives, rules.most_lives)) end
  if kind.widen then paddles.widen(paddle, kind.widen) end
  for _ = 1, kind.balls or 0 do
    -- Each leaves as if from its own spot on the paddle, so that two never fly as one.
    local bat = sides.paddle(paddle)
    local spot = { x = bat.x + dice:float(-0.3, 0.3) * bat.width, dx = 0, dy = 1 }
    local dx, dy = sides.heading(sides.of(paddle), rules.aim.rebound(spot, bat))
    emit("add_ball", { player = e.player, dx = dx, dy = dy })
  end
  if kind.gathers then gather(e.player, kind.gathers) end
  if kind.apply then kind.apply(paddle) end
end)

---@return BonusKind[]
local function magnets_in_force()
  local magnets = {}
  for name in pairs(state.active) do
    if rules.bonuses[name] and rules.bonuses[name].pull then table.insert(magnets, rules.bonuses[name]) end
  end
  return magnets
end

---A good magnet draws good bonuses towards the nearest paddle, and a bad one bad.
---@param drop Drop
---@param magnets BonusKind[]
local function attract(drop, magnets)
  local nearest = math.huge
  for _, paddle in ipairs(state.paddles) do
    if math.abs(paddle.x - drop.x) < math.abs(nearest) then nearest = paddle.x - drop.x end
  end
  for _, magnet in ipairs(magnets) do
    if magnet.good == rules.bonuses[drop.kind].good then
      drop.x = drop.x + math.max(-magnet.pull, math.min(nearest, magnet.pull))
      return
    end
  end
end

---@param drop Drop
---@return Paddle?
local function catcher_of(drop)
  local size = rules.drops
  for _, paddle in ipairs(state.paddles) do
    local is_over = math.abs(drop.x - paddle.x) < (paddle.width + size.width) / 2
    local has_reached = drop.y + size.height / 2 >= paddle.y
    local had_passed = drop.y - size.speed - size.height / 2 > paddle.y + paddle.height
    if is_over and has_reached and not had_passed and not paddle.vanished then return paddle end
  end
end

function bonuses.update()
  if #state.drops == 0 then return end
  local falling, caught, magnets = {}, {}, magnets_in_force()
  for _, drop in ipairs(state.drops) do
    if rules.bonuses[drop.kind] then
      drop.y = drop.y + rules.drops.speed
      if #magnets > 0 then attract(drop, magnets) end
      local paddle = catcher_of(drop)
      if paddle then
        table.insert(caught, { kind = drop.kind, player = paddle.player })
      elseif drop.y - rules.drops.height < state.field.height then
        table.insert(falling, drop)
      end
    end
  end
  state.drops = falling
  for _, e in ipairs(caught) do
    emit("collect", e)
  end
end

return bonuses
