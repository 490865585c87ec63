-- A drill deals the puzzles of one file in drills/ for ever, and counts how many in a row are solved with no slip.

local files = require("training.files")
local records = require("lib.records")
local solution = require("training.solution")
local tries = require("training.tries")

local PAUSE_SECONDS = 1.2

---@class State
---@field drill { bag: integer[], solved: integer, streak: integer }? in the drills

---@param name string the file's, without `.txt`
---@param prepare (fun(puzzle: Puzzle, dice: Stream): boolean)? may change each puzzle, and says whether to play it
return function(name, prepare)
  local puzzles, record = files.read(name, "drills"), "best_streak_" .. name
  rules.figures_to_draw = { large = { "In a row", "Solved", "Best streak", "Lines left" }, small = {} }

  -- Each comes once before any comes again, and half the time in a mirror.
  local function deal()
    local bag, dice = state.drill.bag, random("drill")
    for _ = 1, 2 * #puzzles do
      for index = 1, #bag == 0 and #puzzles or 0 do
        table.insert(bag, dice:int(index), index)
      end
      local puzzle = files.copy(puzzles[math.min(table.remove(bag), #puzzles)])
      if dice:int(2) == 2 then puzzle = solution.mirrored(puzzle) end
      if not prepare or prepare(puzzle, dice) then return tries.begin(puzzle) end
    end
  end

  on("start", function()
    state.drill = { bag = {}, solved = 0, streak = 0 }
    deal()
  end)

  on("next_drill", deal)

  on("solved", function()
    local drill, try = state.drill, state.try
    if not (drill and try) then return end
    drill.solved, drill.streak = drill.solved + 1, (try.slips > 0 or try.is_hinted) and 0 or drill.streak + 1
    records.best(record, drill.streak)
    timer.after(PAUSE_SECONDS, "next_drill")
  end)

  on("status", function(e)
    table.insert(e.rows, { label = "In a row", figure = state.drill.streak })
    table.insert(e.rows, { label = "Solved", figure = state.drill.solved })
    table.insert(e.rows, { label = "Best streak", figure = save.get(record, 0) })
  end)
end
