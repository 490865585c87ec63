local helpers = {}

function helpers.well(player) return state.wells[player or 1] end

---Sets out rows (top first) and a queue such as "TIO", and waits for the first piece.
function helpers.begin(t, rows, queue, player)
  local names = {}
  for name in queue:gmatch("%S") do
    table.insert(names, name)
  end
  emit("arrange", { player = player, rows = rows, queue = names })
  t.wait_until(function() return helpers.well(player).piece end)
  return helpers.well(player)
end

---Presses each action in a tick of its own.
function helpers.play(t, actions, player)
  for action in actions:gmatch("%S+") do
    t.press(action, player)
  end
end

---The falling piece as { its left column, its top row, its picture with "/" between rows }.
function helpers.seen(well)
  local left, right, top, bottom, filled = math.huge, 0, 0, math.huge, {}
  for _, cell in ipairs((well or helpers.well()):cells()) do
    left, right = math.min(left, cell.x), math.max(right, cell.x)
    top, bottom = math.max(top, cell.y), math.min(bottom, cell.y)
    filled[cell.x .. " " .. cell.y] = true
  end
  local rows = {}
  for y = top, bottom, -1 do
    local row = ""
    for x = left, right do
      row = row .. (filled[x .. " " .. y] and "#" or ".")
    end
    table.insert(rows, row)
  end
  return { left, top, table.concat(rows, "/") }
end

function helpers.column() return helpers.seen()[1] end
function helpers.row() return helpers.seen()[2] end

---Checks what `seen` gives as each piece enters, and after each clockwise turn.
function helpers.check_turns(t, turns)
  for name, places in pairs(turns) do
    helpers.begin(t, {}, name)
    for _, place in ipairs(places) do
      t.equal(helpers.seen(), place, name)
      t.press("rotate_cw")
    end
  end
end

---The stack as rows of # and dots, top first.
function helpers.stack(well)
  local board, rows = (well or helpers.well()).board, {}
  for y = math.max(table.unpack(board:heights())), 1, -1 do
    local row = ""
    for x = 1, board.width do
      row = row .. (board:get(x, y) and "#" or ".")
    end
    table.insert(rows, row)
  end
  return rows
end

function helpers.rows(row, count)
  local rows = {}
  for index = 1, count do
    rows[index] = row
  end
  return rows
end

---Puts the falling piece in a place without pressing anything.
function helpers.put(well, turn, x, y)
  well.piece.turn, well.piece.x, well.piece.y = turn, x, y
end

---Locks a vertical I in the first column so that it clears this many lines, and gives the `locked` event.
---One cell stays behind, unless the board is to be `emptied`. Streaks carry on from the last lock.
function helpers.clear(t, lines, how)
  how = how or {}
  local well, locks = helpers.well(how.player), t.watch("locked")
  t.wait_until(function() return well.piece end)
  local rows = helpers.rows("." .. ("#"):rep(9), lines)
  if not how.emptied then table.insert(rows, 1, ".........#") end
  emit("arrange", { player = how.player, rows = rows })
  well.piece.shape = blocks.shape { turns = { helpers.rows("#", how.emptied and lines or 4) } }
  well.piece.spins, well.piece.start = nil, nil
  helpers.put(well, 1, 1, 1)
  emit("lock", { player = how.player })
  return locks[1]
end

---The ticks until `measure` next gives another value.
function helpers.ticks_until_change(t, measure)
  local before = measure()
  return t.wait_until(function() return measure() ~= before end)
end

function helpers.outcome(t, seconds)
  t.wait_until(function() return run.finished end, seconds)
  return t.outcome()
end

return helpers
