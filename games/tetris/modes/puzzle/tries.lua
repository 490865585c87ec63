-- Sets out each puzzle, judges each try, and moves on.

local files = require("training.files")

---@param puzzles PuzzleSet
return function(puzzles)
  local function current() return puzzles[math.min(state.puzzle.number, #puzzles)] end
  local function lines_left() return current().lines - (state.wells[1].lines - state.puzzle.lines_before) end

  rules.goal = { label = "Puzzles left", timed = true, left = function() return #puzzles + 1 - state.puzzle.number end }

  on("start", function()
    state.puzzle = { number = math.min(math.floor(options.first_puzzle), #puzzles), lines_before = 0, retries = 0 }
    emit("set_puzzle")
  end)

  on("set_puzzle", function()
    timer.cancel(state.puzzle.pause)
    state.puzzle.lines_before, state.puzzle.pause = state.wells[1].lines, nil
    emit("arrange", { rows = current().rows, queue = current().queue })
  end)

  ---@param words string
  local function end_try(words)
    state.wells[1].queue, state.wells[1].piece = {}, nil
    state.puzzle.pause = timer.after(rules.puzzle.pause, "set_puzzle")
    emit("announce", { text = words })
  end

  local function fail()
    state.puzzle.retries = state.puzzle.retries + 1
    end_try("Try again")
  end

  on("locked", function(e)
    state.puzzle.lines_before = state.puzzle.lines_before + e.lines - files.lines_that_count(current(), e)
    if lines_left() <= 0 then
      state.puzzle.number = state.puzzle.number + 1
      run.progress(state.puzzle.number)
      end_try("Solved")
    elseif #state.wells[1].queue == 0 then
      fail()
    end
  end, 200)

  on("lose", function(e)
    e.cancel = true
    if not state.puzzle.pause then fail() end
  end)

  on("press", function(e)
    if e.action ~= "retry" or state.puzzle.pause or state.wells[1].result then return end
    state.puzzle.retries = state.puzzle.retries + 1
    emit("set_puzzle")
  end)

  on("describe", function(e)
    e.figures[2] = { "Puzzle", ("%d/%d"):format(math.min(state.puzzle.number, #puzzles), #puzzles) }
    e.figures[3], e.figures[4] = { "Lines left", state.puzzle.pause and "-" or math.max(0, lines_left()) }, nil
    table.insert(e.stats, { "Retries", state.puzzle.retries })
    table.insert(e.keys, { "Retry", "retry" })
  end)

  on("draw", function()
    local view = state.wells[1].view
    if state.puzzle.pause then return end
    local x, y, width = view.x + view.width // 2, view.y + 56, view.width - 8
    gfx.text(current().title, x, y, rules.palette.accent, { font = "title", align = "center", wrap = width })
    gfx.text(
      (current().by and files.goal_of(current()) .. " " or "") .. (current().tip or ""),
      x,
      y + 20,
      rules.palette.faint,
      { align = "center", wrap = width }
    )
  end)

  on("finish", function(e) table.insert(e.stats, { "Retries", state.puzzle.retries }) end)
end
