-- The words and figures beside a well.

local hud = require("lib.hud")
local motion = require("play.motion")

local MOVES = {
  { "Left", "left" },
  { "Right", "right" },
  { "Down", "soft_drop" },
  { "Drop", "hard_drop" },
  { "Turn", "rotate_cw" },
  { "Turn back", "rotate_ccw" },
  { "Half turn", "rotate_180" },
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
  if rules.goal then table.insert(figures, { rules.goal.label, math.max(0, math.ceil(rules.goal.left(well))) }) end
  local stats = {
    { "Time", hud.clock(well:seconds(), well.view.side > 64) },
    { "Pieces/s", ("%.2f"):format(well:pieces_a_second()) },
    { "Combo", math.max(0, well.clears_in_a_row - 1) },
    { "B2B", math.max(0, well.hard_clears_in_a_row - 1) },
    #state.wells > 1 and { "Sent", well.sent } or { "Faults", well.faults },
  }
  return emit("describe", { player = well.player, figures = figures, stats = stats, keys = keys })
end

return describe
