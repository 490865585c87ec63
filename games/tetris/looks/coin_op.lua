-- A coin-op cabinet: steel and gold, a tunnel that rushes faster with the level, the grade and the section times.

local grades = require("shared.grades")
local hud = require("lib.hud")
local paint = require("draw.paint")
local panels = require("draw.panels")

local SECTIONS = { "blue", "cyan", "green", "yellow", "orange", "red", "purple", "blue", "orange", "red" }
local RINGS, SPOKES = 9, 16

local palette = rules.palette
palette.ground, palette.faint, palette.raised, palette.accent = "#06070d", "#a9b1c4", "#3a4052", "#ffd24a"
rules.figures_to_draw = { large = { "Time", "Level", "Score" }, small = {} }

function rules.draw.tint(well) return palette[SECTIONS[math.floor(well.level) // 100 % #SECTIONS + 1]] end

function rules.draw.background()
  local well = state.wells[1]
  local colour, travelled = rules.draw.tint(well), paint.seconds() * (1 + well.level // 100) / 4
  gfx.clear(gfx.mix(palette.ground, colour, 0.12))
  for spoke = 1, SPOKES do
    local from, to = 2 * math.pi * spoke / SPOKES, 2 * math.pi * (spoke + 0.5) / SPOKES
    local corners = { 320, 180, 320 + 400 * math.cos(from), 180 + 400 * math.sin(from) }
    corners[5], corners[6] = 320 + 400 * math.cos(to), 180 + 400 * math.sin(to)
    gfx.polygon(corners, gfx.mix(palette.ground, colour, 0.24))
  end
  for ring = 0, RINGS - 1 do
    local share = (ring + travelled % 1) / RINGS
    gfx.ring(320, 180, 80 + 300 * share * share, gfx.mix(palette.ground, colour, 0.3 + 0.5 * share), 1 + 3 * share // 1)
  end
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param thickness integer
local function steel_frame(x, y, width, height, thickness)
  gfx.frame(x, y, width, height, "#8e97ad", thickness)
  gfx.frame(x, y, width, height, "#3a4052")
  gfx.rect(x, y, width, 1, "#eef2ff")
  gfx.rect(x, y, 1, height, "#eef2ff")
end

function rules.draw.plate(x, y, width, height)
  gfx.rect(x, y, width, height, palette.ground)
  steel_frame(x, y, width, height, 2)
end

local draw_well = rules.draw.well
function rules.draw.well(well)
  local view = well.view
  steel_frame(view.x - 6, view.y - 4, view.width + 12, view.height + 10, 4)
  draw_well(well)
end

-- The stack is dimmer than the falling piece, and has a bright outline, so that its shape reads at any speed.
local draw_stack = rules.draw.stack
function rules.draw.stack(well)
  draw_stack(well)
  if well.collapse and run.tick - well.collapse.born < 10 then return end
  local board, view = well.board, well.view
  local size = view.cell
  for row = 1, well:stack_height() do
    for column = 1, board.width do
      if board:get(column, row) then
        local x, y = view:corner(column, row)
        gfx.rect(x, y, size, size, "#00000048")
        if not board:get(column, row + 1) then gfx.rect(x, y, size, 1, "#ffffff") end
        if row > 1 and not board:get(column, row - 1) then gfx.rect(x, y + size - 1, size, 1, "#ffffff") end
        if column > 1 and not board:get(column - 1, row) then gfx.rect(x, y, 1, size, "#ffffff") end
        if column < board.width and not board:get(column + 1, row) then
          gfx.rect(x + size - 1, y, 1, size, "#ffffff")
        end
      end
    end
  end
end

---@param well Well
---@param x number
---@param y number
---@param width number
local function draw_sections(well, x, y, width)
  local ends = grades.section_ends(well)
  paint.plate(x, y, width, 26 + #SECTIONS * 13, "Section times")
  for section = 1, #SECTIONS do
    local is_under_way = section == #ends + 1
    local seconds = section <= #ends + 1 and (ends[section] or well:seconds()) - (ends[section - 1] or 0)
    local label = ("%03d-%03d"):format(section * 100 - 100, section * 100 - 1)
    hud.row(
      label,
      seconds and hud.clock(seconds, true) or "-",
      x + 7,
      y + 7 + section * 13,
      width - 14,
      is_under_way and "accent" or nil
    )
  end
end

---@param well Well
---@param right number
---@param y number
local function draw_grade(well, right, y)
  local grade, points = grades.of(well)
  paint.plate(right - 160, y, 160, 58, "Grade")
  hud.banner(grade, right - 44, y + 12, palette.accent, 4)
  if not points then return end
  gfx.text("Next at", right - 153, y + 26, palette.faint)
  gfx.text(points, right - 153, y + 41, palette.text, { font = "title" })
end

local draw_hud = rules.draw.hud
function rules.draw.hud(well)
  draw_hud(well)
  local x, y, width = panels.corner(well)
  if not x then return end
  draw_sections(well, x, y, width)
  draw_grade(well, well.view.x - 9, y)
end

on("status", function(e)
  local well = state.wells[e.player]
  for index = #e.rows, 1, -1 do
    local row = e.rows[index]
    if row.label == "Level" then row.share = well.level % 100 / 99 end
    if row.label == "Levels left" then table.remove(e.rows, index) end
  end
  if not panels.corner(well) then table.insert(e.rows, { label = "Grade", figure = (grades.of(well)) }) end
end)
