-- The rows of a HUD, and the key help. A game asks for both with the event `status`, so a mod adds to
-- them in the same way in every game:
--
--   on("status", function(e)
--     table.insert(e.rows, { label = "Fuel", share = 0.5 })
--     table.insert(e.keys, { "Refuel", "refuel" })
--   end)

local events = require("lib.events")
local hud = require("lib.hud")

---@class StatusRow
---@field label string
---@field figure (string|number)?
---@field share number? for a bar, from 0 to 1
---@field large boolean?
---@field swatch Colour? a block before the label
---@field colour Colour?

---A label, and the action whose key is shown beside it.
---@alias KeyHelp [string, string]

---@class Status
---@field player integer
---@field rows StatusRow[]
---@field keys KeyHelp[]

local status = {}

---Lets a row be a plain pair, as a key is, and refuses one that can't be drawn.
---@param rows any[]
function status.tidy(rows)
  for _, row in ipairs(rows) do
    if type(row) ~= "table" or type(row.share or 0) ~= "number" then
      error('a row of the event "status" must be like { label = "Fuel", figure = 3 }, or have a number as its share', 0)
    end
    row.label, row.figure = row.label or row[1] or "", row.figure or row[2]
  end
end

---Gives the rows and keys as the mods left them. Call it in `draw`, once for each player.
---@param player integer
---@param rows StatusRow[] the game's own
---@param keys KeyHelp[] the same; this list is left as it is
---@return Status
function status.ask(player, rows, keys)
  local e = events.offer("status", { player = player, rows = rows, keys = { table.unpack(keys) } })
  status.tidy(e.rows)
  return e
end

---@param row StatusRow
---@return integer
function status.height(row) return row.large and 40 or 14 end

---@param row StatusRow
---@param x number
---@param y number
---@param width number
function status.draw(row, x, y, width)
  if row.large then return hud.figure(row.label, row.figure or "", x, y + 2, width, row.colour or "accent") end
  local margin = row.swatch and 16 or 0
  if row.swatch then hud.block(x, y, 12, 12, row.swatch) end
  hud.row(row.label, row.figure or "", x + margin, y, width - margin, row.colour)
  if not row.share then return end
  local indent = row.label == "" and 0 or math.max(42, gfx.measure(row.label) + 6)
  hud.bar(row.share, x + indent, y + 4, width - indent, row.colour)
end

return status
