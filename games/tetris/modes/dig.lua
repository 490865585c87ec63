option("dig_rows", {
  title = "Rows",
  default = 10,
  choices = { 10, 18, 100 },
  ranked = true,
  about = "How many rows there are to dig through.",
})
mode {
  title = "Dig",
  group = "Compete",
  order = 13,
  about = "Dig through 10, 18 or 100 rows of garbage as fast as you can.",
  ranked_by = "time",
  medals = { bronze = 180, silver = 75, gold = 18 },
  options = { start_level = 1 },
}

-- The well starts with these. In a longer dig, the rest rise one by one as those are cleared.
rules.dig = { rows = 10 }
local MORE_ROWS = options.dig_rows - 10

-- Garbage has the tag 1. A row of it has one hole, so it shows in the first column or the second.
---@param well Well
local function garbage_in(well)
  local rows = 0
  while well.board:get(1, rows + 1) == 1 or well.board:get(2, rows + 1) == 1 do
    rows = rows + 1
  end
  return rows
end

---@param well Well
local function rows_to_come(well) return MORE_ROWS - (well.rows_raised or 0) end

---@param well Well
local function garbage_left(well) return garbage_in(well) + rows_to_come(well) end

rules.level = function(well) return well.base_level end
rules.goal = { label = "Rows left", timed = true, left = garbage_left }

on("start", function()
  for _, well in ipairs(state.wells) do
    for _ = 1, math.min(rules.dig.rows, well.height - 3) do
      emit("garbage", { player = well.player })
    end
  end
end)

on("locked", function(e)
  local well = state.wells[e.player]
  for _ = 1, math.min(rows_to_come(well), math.min(rules.dig.rows, well.height - 3) - garbage_in(well)) do
    well.rows_raised = (well.rows_raised or 0) + 1
    emit("garbage", { player = e.player })
  end
  run.progress(rules.dig.rows + (well.rows_raised or 0) - garbage_in(well))
end, 200)

require("looks.mine")

local expect = require("lib.expect")
expect.rules { dig = { rows = expect.whole(1, 60) } }
