-- The parts that the rules have chosen, and the pieces that they make together.
-- All of this depends on `rules` alone, so it can live outside `state`.

local shapes = require("play.shapes")

---@class Parts
---@field rotation Rotation
---@field dealer Dealer
---@field scoring Scoring
---@field names string[] the pieces to deal
---@field kinds table<string, Kind>
---@field largest { width: integer, height: integer } the box that holds any piece as it enters
---@field deck string differs whenever the dealer or the pieces do
local parts = {}

---Where to look for a part's mistake: in its file, or at the rule if that holds the part itself.
---@param rule string
---@param folder string
---@return string
local function home_of(rule, folder)
  if type(rules[rule]) == "table" then return "rules." .. rule end
  return ("%s/%s.lua:1"):format(folder, rules[rule])
end

---@param rule string
---@param folder string
---@param ... string the functions that such a part must have
---@return any
local function load_part(rule, folder, ...)
  local part, home = rules[rule], home_of(rule, folder)
  if type(part) == "string" then part = require(folder .. "." .. part) end
  if type(part) ~= "table" then error(home .. ": a part must end by returning a table", 0) end
  for _, name in ipairs { ... } do
    if type(part[name]) ~= "function" then error(("%s: its table needs a function `%s`"):format(home, name), 0) end
  end
  return part
end

---@param info PieceInfo
local function add_kind(info)
  local shape = shapes.build(info, parts.rotation)
  local extents, cells = {}, {}
  for turn = 1, shape.turns do
    extents[turn], cells[turn] = shapes.extent(shape, turn), shape:cells(turn)
  end
  for turn = 1, parts.rotation.random_turn and shape.turns or 1 do
    local extent = extents[turn]
    for _, side in ipairs { "width", "height" } do
      if turn == 1 then parts.largest[side] = math.max(parts.largest[side], extent[side]) end
      if extent[side] > rules[side] then
        error(("rules.%s must be at least %d, for the piece %s"):format(side, extent[side], info.name), 0)
      end
    end
  end
  if not parts.kinds[info.name] then table.insert(parts.names, info.name) end
  parts.kinds[info.name] = {
    shape = shape,
    extents = extents,
    cells = cells,
    colour = info.colour or "text",
    spins = info.spins,
    scale = info.scale or 1,
  }
end

---Runs in `setup`, once the rules have been checked.
function parts.assemble()
  parts.rotation = load_part("rotation", "rotations", "turns", "entry")
  parts.dealer = load_part("dealer", "dealers", "deal")
  parts.scoring = load_part("scoring", "scorings", "lock")
  parts.names, parts.kinds, parts.largest = {}, {}, { width = 1, height = 1 }
  for index, info in ipairs(load_part("pieces", "pieces")) do
    if type(info) ~= "table" or type(info.name) ~= "string" or type(info.rows) ~= "table" then
      error(("%s: piece %d needs a `name` and `rows`"):format(home_of("pieces", "pieces"), index), 0)
    end
    add_kind(info)
  end
  for _, info in ipairs(rules.extra_pieces) do
    add_kind(info)
  end
  if #parts.names == 0 then error(home_of("pieces", "pieces") .. ": it lists no piece", 0) end
  parts.deck = tostring(rules.dealer) .. " " .. table.concat(parts.names, " ")
end

return parts
