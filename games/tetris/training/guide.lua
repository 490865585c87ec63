-- What training draws besides the game: outlines in the well, and a card beside it.

local hud = require("lib.hud")
local motion = require("play.motion")
local paint = require("draw.paint")
local panels = require("draw.panels")
local parts = require("play.parts")

local PRESS_NAMES = {
  left = "Tap left",
  right = "Tap right",
  rotate_cw = "Turn right",
  rotate_ccw = "Turn left",
  rotate_180 = "Flip",
  hard_drop = "Drop",
}
local PRESS_HEIGHT = 26

local guide = {}

---Marks where a piece belongs, with a line all round it.
---@param well Well
---@param placed Placed
---@param is_next boolean? it is for the falling piece, and so is brighter
function guide.outline(well, placed, is_next)
  local kind, cells, size, is_part = parts.kinds[placed.name], well:cells(placed), well.view.cell, {}
  local colour = hud.colour(kind and kind.colour or "text")
  local ink = is_next and gfx.mix(colour, "#ffffff", 0.6) or colour
  for _, cell in ipairs(cells) do
    is_part[cell.x .. " " .. cell.y] = true
  end
  for _, cell in ipairs(cells) do
    local x, y = well.view:corner(cell.x, cell.y)
    local function ends(dx, dy) return not is_part[cell.x + dx .. " " .. cell.y + dy] end
    gfx.rect(x, y, size, size, gfx.fade(colour, is_next and 0.42 + 0.1 * math.sin(5 * paint.seconds()) or 0.2))
    if ends(0, 1) then gfx.rect(x, y, size, 2, ink) end
    if ends(0, -1) then gfx.rect(x, y + size - 2, size, 2, ink) end
    if ends(-1, 0) then gfx.rect(x, y, 2, size, ink) end
    if ends(1, 0) then gfx.rect(x + size - 2, y, 2, size, ink) end
  end
end

---A title and paragraphs, in the corner beside the next pieces, or in the well if there is no room there.
---@param well Well
---@param title string
---@param paragraphs [string, Colour][]
function guide.card(well, title, paragraphs)
  local x, y, width = panels.corner(well, 90)
  if not x then
    width = math.min(220, well.view.width - 8)
    x, y = well.view.x + (well.view.width - width) // 2, well.view.y + 2 * well.view.cell
  end
  local heading, body = { font = "title", wrap = width - 12 }, { wrap = width - 12 }
  local tops, height = {}, 12 + select(2, gfx.measure(title, heading))
  for index, paragraph in ipairs(paragraphs) do
    tops[index], height = height, height + select(2, gfx.measure(paragraph[1], body)) + 6
  end
  paint.plate(x, y, width, height)
  gfx.text(title, x + 7, y + 7, rules.palette.accent, heading)
  for index, paragraph in ipairs(paragraphs) do
    gfx.text(paragraph[1], x + 7, y + tops[index], hud.colour(paragraph[2]), body)
  end
end

---The keys to press, one under another. The one that is due is lit.
---@param well Well
---@param presses Press[]? nil for a tuck or a spin
function guide.presses(well, presses)
  local x, y, width = panels.corner(well, 90)
  if not x then return end
  if not presses then return guide.card(well, "Tuck it in", { { "Lower it, then slide or turn it.", "text" } }) end
  paint.plate(x, y, width, 24 + (#presses + 1) * PRESS_HEIGHT, "Press")
  for index = 1, #presses + 1 do
    local press, top = presses[index] or { move = "hard_drop" }, y + 20 + (index - 1) * PRESS_HEIGHT
    local action, is_due = motion.action_for(press.move), index == math.min(well.piece.presses, #presses) + 1
    local cap = { x = x + 7, y = top, width = 52, height = 22, colour = is_due and rules.palette.accent or nil }
    gfx.rect(cap.x, cap.y, cap.width, cap.height, cap.colour or rules.palette.raised)
    gfx.rect(cap.x, cap.y + cap.height - 3, cap.width, 3, "#00000060")
    gfx.push()
    gfx.clip(cap.x, cap.y, cap.width, cap.height)
    local ink = is_due and rules.palette.ground or rules.palette.text
    gfx.text(action and input.label(action) or "", cap.x + cap.width // 2, top + 4, ink, { align = "center" })
    gfx.pop()
    local words = press.is_held and "Hold " .. press.move or PRESS_NAMES[press.move]
    gfx.text(words, x + 66, top + 5, is_due and rules.palette.text or rules.palette.faint)
  end
end

return guide
