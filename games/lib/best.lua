-- The record to beat, in words for a HUD. These work only in `draw`, as `run.best` does. A game that
-- calls none of them has its best shown by the arcade, in the top right corner.

local hud = require("lib.hud")

local best = {}

---The best time or score, if there is one.
---@return string?
function best.figure()
  local record = run.best
  if not record then return nil end
  return record.time and hud.clock(record.time, true) or ("%.14g"):format(record.points)
end

---How this run stands against the best: "-1.20" is sooner in a race, and "+300" is more points.
---@return string? text nil while there is nothing to compare with
---@return Colour? colour green when it is ahead, and red when behind
function best.pace()
  local record = run.best
  local lead = record and record.lead
  if not record or not lead then return nil end
  local colour = lead < 0 and "red" or "green"
  if record.time then return (lead < 0 and "+%.2f" or "-%.2f"):format(math.abs(lead)), colour end
  return ("%+.14g"):format(lead), colour
end

---The same as rows for the event `status`. There are none until there is a best.
---@param with_pace boolean?
---@return StatusRow[]
function best.rows(with_pace)
  local figure, pace, colour = best.figure(), best.pace()
  local rows = { figure and { label = "Best", figure = figure } or nil }
  if with_pace and pace then table.insert(rows, { label = "Pace", figure = pace, colour = colour }) end
  return rows
end

return best
