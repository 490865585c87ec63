-- The words and figures beside a well.

local hud = require("lib.hud")
local motion = require("play.motion")
local parts = require("play.parts")

local MOVES = {
  { "Move ←", "left" },
  { "Move →", "right" },
  { "Lower", "soft_drop" },
  { "Drop", "hard_drop" },
  { "Turn →", "rotate_cw" },
  { "Turn ←", "rotate_ccw" },
  { "Flip", "rotate_180" },
  { "Hold", "hold" },
}

---What to show about a well, once modes and mods have added their part.
---@param well Well
---@return DescribeEvent
local function describe(well)
  local keys = {}
  for _, move in ipairs(MOVES) do
    local action = motion.action_for(move[2])
    if action then table.insert(keys, { move[1], action }) end
  end
  local figures = { { "Score", well.score }, { "Level", well.level }, { "Lines", well.lines } }
  if #state.wells > 1 then table.insert(figures, { "Sent", well.sent }) end
  if rules.goal then table.insert(figures, { rules.goal.label, math.max(0, math.ceil(rules.goal.left(well))) }) end
  local stats = {
    { "Time", hud.clock(well:seconds(), well.view.side > 64) },
    { "Pieces/s", ("%.2f"):format(well:pieces_a_second()) },
    { "Faults", well.faults },
  }
  if parts.scoring.has_streaks then
    table.insert(stats, { "Combo", math.max(0, well.clears_in_a_row - 1) })
    table.insert(stats, { "B2B", math.max(0, well.hard_clears_in_a_row - 1) })
  end
  return emit("describe", { player = well.player, figures = figures, stats = stats, keys = keys })
end

return describe
