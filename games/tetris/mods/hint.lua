mod { title = "Hints", about = "The bot marks where it would put each piece." }

---@param e PlayerEvent
local function ask(e)
  local well = state.wells[e.player]
  if well and not well.is_bot then well.hint = emit("advise", { player = e.player }).place end
end

on("entered", ask)
-- The game moves the stack at order 100, so these ask once it has.
on("garbage", ask, 200)
on("clear", ask, 200)

local ghost = rules.draw.ghost
function rules.draw.ghost(well)
  ghost(well)
  if not (well.piece and well.hint) then return end
  local size = well.view.cell
  for _, cell in ipairs(well:cells(well.hint)) do
    local x, y = well.view:corner(cell.x, cell.y)
    gfx.frame(x + 2, y + 2, size - 4, size - 4, rules.palette.text, 2)
  end
end
