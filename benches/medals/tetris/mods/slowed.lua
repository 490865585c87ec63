mod { about = "Slows the demo's bot to the pace of a person, for scripts/medals." }
option("pace", { choices = { "bronze", "silver", "gold" } })

local gravity = require("play.gravity")

-- Seconds to think about a piece, to think when it falls fast, and between keys; and the share of
-- pieces that are put one column from where they belong.
local pace = ({
  bronze = { think = 1.1, react = 0.4, tap = 0.22, slips = 0.08, holds = false, greedy = false },
  silver = { think = 0.5, react = 0.25, tap = 0.12, slips = 0.035, holds = true, greedy = true },
  gold = { think = 0.22, react = 0.13, tap = 0.07, slips = 0.015, holds = true, greedy = true },
})[options.pace]

local demo = rules.bots.demo
demo.think, demo.tap = 0, 0
-- A mode that needs a deep search, as a puzzle does, keeps it.
if demo.lookahead <= 1 then
  demo.lookahead, demo.breadth, demo.holds, demo.greedy = 0, 1, pace.holds, pace.greedy
end

local function after(seconds) return run.tick + math.floor(seconds * run.ticks_per_second + 0.5) end

---Takes a new piece from the bot, which would move it at once.
local function begin(well, plan)
  local think = math.max(pace.react, math.min(pace.think, 5 * gravity.pace(well)))
  plan.entry, plan.goal, plan.refused, plan.last = well.entries, nil, {}, nil
  plan.due, plan.drop_due = after(well.piece.from_hold and pace.tap or think), 0
  plan.slips = math.random() < pace.slips
  -- The faster pieces fall, the more of them get away altogether.
  plan.gets_away = math.random() < pace.slips * math.min(16, 0.2 / gravity.pace(well) - 1)
end

local function spoil(well, plan)
  local piece = well.piece
  local turn, x = plan.goal.turn, plan.goal.x + (math.random() < 0.5 and -1 or 1)
  if plan.gets_away then
    turn, x = piece.turn, piece.x
  end
  plan.goal = { turn = turn, x = x, y = well.board:drop(piece.shape, turn, x, piece.y) }
  plan.slips, plan.gets_away = false, false
end

-- These two run before and after the bot's own handler, and let it press one key at a time.
on("demo", function(e)
  for player = 1, run.players do
    e.memory[player] = e.memory[player] or {}
    local well, plan = state.wells[player], e.memory[player]
    if well.piece and plan.entry ~= well.entries then begin(well, plan) end
    if well.piece and plan.goal and (plan.slips or plan.gets_away) then spoil(well, plan) end
  end
  local tap = e.tap
  e.has_pressed = {}
  e.tap = function(action, player)
    if e.has_pressed[player] then return end
    e.has_pressed[player] = action ~= "soft_drop" or nil
    tap(action, player)
  end
end, -1)

on("demo", function(e)
  for player in pairs(e.has_pressed) do
    e.memory[player].due = after(pace.tap)
  end
end, 1)

require("lib.measured")
