mode {
  title = "Dig",
  group = "Compete",
  order = 13,
  about = "Dig through ten rows of garbage as fast as you can.",
  ranked_by = "time",
  options = { start_level = 1 },
}

rules.dig = { rows = 10 }

-- Garbage has the tag 1. A row of it has one hole, so it shows in the first column or the second.
---@param well Well
local function garbage_left(well)
  local rows = 0
  while well.board:get(1, rows + 1) == 1 or well.board:get(2, rows + 1) == 1 do
    rows = rows + 1
  end
  return rows
end

rules.level = function(well) return well.base_level end
rules.goal = { label = "Rows left", timed = true, left = garbage_left }

on("start", function()
  for _, well in ipairs(state.wells) do
    for _ = 1, math.min(rules.dig.rows, well.height - 3) do
      emit("garbage", { player = well.player })
    end
  end
end)

local expect = require("lib.expect")
expect.rules { dig = { rows = expect.whole(1, 60) } }
