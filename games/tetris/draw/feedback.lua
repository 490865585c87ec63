-- The game's answer to each event: flashes, trails, shards and words. None of it changes the play.

local events = require("lib.events")
local effects = require("lib.effects")
local parts = require("play.parts")

---Handles an event, unless it was cancelled or the rules have no effects.
---@param event string
---@param show fun(well: Well, e: any)
local function answer(event, show)
  ---@param e PlayerEvent
  local function handler(e)
    local well = state.wells[e.player]
    if rules.effects and well and not well.result and not e.cancel then show(well, e) end
  end
  on(event, handler, events.OBEY - 1)
end

answer("dropped", function(well, e)
  if not e.hard or not well.piece then return end
  local view, colour, has_trail = well.view, well:colour(well.piece.tag), {}
  for _, cell in ipairs(well:cells()) do
    if not has_trail[cell.x] then
      has_trail[cell.x] = true
      local x, y = view:corner(cell.x, cell.y)
      local height = math.max(0, math.min(e.rows * view.cell, y - view.y))
      effects.trail(x, y - height, view.cell, height, colour)
    end
  end
end)

answer("clear", function(well, e)
  local view, rows = well.view, { table.unpack(e.rows) }
  table.sort(rows)
  well.collapse = { rows = rows, born = run.tick }
  for _, row in ipairs(rows) do
    local x, y = view:corner(1, row)
    local colour = well:colour(well.board:get(row % well.board.width + 1, row) or 1)
    effects.collapse(x, y, view.width, view.cell, colour)
    effects.flash(x, y, view.width, view.cell)
    effects.shards(x, y, view.width, view.cell, colour)
  end
end)

answer("locked", function(well, e)
  local view = well.view
  for _, cell in ipairs(e.lines == 0 and e.cells or {}) do
    local x, y = view:corner(cell.x, cell.y)
    effects.flash(x, y, view.cell, view.cell, "#ffffff80")
  end
  if not e.title then return end
  local lines = { e.all_clear and "All clear" or e.title }
  if e.all_clear then table.insert(lines, e.title) end
  if parts.scoring.has_streaks and e.back_to_back then table.insert(lines, "Back to back") end
  if parts.scoring.has_streaks and e.combo > 0 then table.insert(lines, "Combo " .. e.combo) end
  if well.level > e.level then table.insert(lines, "Level " .. well.level) end
  well.notice = { lines = lines, born = run.tick }
  local _, y = view:corner(1, math.min(e.row + 2, well.height - 2))
  if e.points > 0 then effects.float("+" .. e.points, view.x + view.width // 2, y, rules.palette.text) end
  if e.lines >= 4 or e.spin then effects.shake(3) end
end)

answer("garbage", function()
  if state.began then effects.shake(2) end
end)

answer("lose", function() effects.shake(5) end)

events.player_command("announce", function(well, e) well.notice = { lines = { e.text, e.detail }, born = run.tick } end)
