-- Green cells outlined in grey, on black, and a panel that slides in at the end.

local hud = require("lib.hud")
local miniature = require("draw.miniature")

local GREEN, OUTLINE, SCORE = "#008000", "#cccccc", "#33ff00"
local SLIDE_TICKS = 30

rules.effects = false
rules.palette.panel, rules.palette.raised = "#000000", OUTLINE
rules.palette.text, rules.palette.faint = "#ffffff", OUTLINE

function rules.draw.background() gfx.clear("#000000") end

function rules.draw.well(well)
  local view = well.view
  hud.panel(view.x, view.y, view.width, view.height)
end

function rules.draw.cell(x, y, size)
  gfx.rect(x, y, size, size, GREEN)
  gfx.frame(x, y, size, size, OUTLINE)
end

function rules.draw.previews(well)
  local view = well.view
  local x = view.x + view.width + 10
  hud.panel(x, 34, view.side, 68, "Next")
  miniature(well.queue[1], x, 50, view.side, 48)
end

function rules.draw.hud(well)
  local view, keys = well.view, well:describe().keys
  local x = view.x + view.width + 10
  hud.figure("Score", well.score, x, 120, view.side, SCORE)
  hud.figure("Level", well.level, x, 160, view.side)
  hud.figure("All-time lines", save.get("lines", 0), x, 200, view.side)
  hud.keys(keys, x, view.y + view.height - 12 * #keys, view.side, well.player)
end

function rules.draw.overlay(well)
  if not well.result then return end
  local view, share = well.view, math.min(1, (run.tick - well.ended) / SLIDE_TICKS)
  local middle, y = view.x + view.width // 2, math.floor(-84 + (84 + view.y + view.height // 3) * share * (2 - share))
  hud.panel(middle - 80, y, 160, 80)
  hud.banner("Game over", middle, y + 14, "#ffffff")
  hud.banner(well.score, middle, y + 48, SCORE)
end
