-- The keys. Those for moving fade once the player has used them, and a mode's or mod's stay.

local paint = require("draw.paint")

local FADE_TICKS, LINE = 45, 12

local help = {}

---The action's key, in few enough letters for a narrow plate.
---@param action string
---@param player integer
---@param letters integer
---@return string
local function short_label(action, player, letters)
  local label = input.label(action, player):gsub("^Left ", "L "):gsub("^Right ", "R ")
  label = label:gsub("^Keypad ", "KP "):gsub("^Pad ", "")
  return label:sub(1, (utf8.offset(label, math.max(1, letters) + 1) or #label + 1) - 1)
end

---Draws the keys on a plate that stands on `bottom`.
---@param well Well
---@param keys KeyHelp[]
---@param x number
---@param bottom number
---@param width number
function help.draw(well, keys, x, bottom, width)
  local opacity = well.look_memory.learnt_keys and 1 - (run.tick - well.look_memory.learnt_keys) / FADE_TICKS or 1
  local shown = {}
  for _, key in ipairs(keys) do
    if opacity > 0 or rules.controls[key[2]] == nil then table.insert(shown, key) end
  end
  if #shown == 0 then return end
  local top = bottom - #shown * LINE - 10
  paint.plate(x, top, width, bottom - top)
  for index, key in ipairs(shown) do
    local y, strength = top + 5 + (index - 1) * LINE, rules.controls[key[2]] == nil and 1 or opacity
    local label = short_label(key[2], well.player, (width - 14 - gfx.measure(key[1])) // 6)
    gfx.text(key[1], x + 6, y, gfx.fade(rules.palette.faint, strength))
    gfx.text(label, x + width - 5, y, gfx.fade(rules.palette.text, strength), { align = "right" })
  end
end

---With no room beside the well, the keys stand in it until the first piece has landed.
---@param well Well
---@param keys KeyHelp[]
function help.draw_inside(well, keys)
  local view, is_here = well.view, not well.is_bot and (run.viewer or well.player) == well.player
  if not is_here or well.pieces > 0 or well.result then return end
  help.draw(well, keys, view.x + view.width // 2 - 52, view.y + view.height - 6, 104)
end

return help
