-- What a maze can hold besides walls and portals. These kinds join `rules.items` only in a run whose
-- mazes may need them, so that other runs keep their tables of scores.

local maze_items = {}

---@type table<string, ItemKind>
local KINDS = {
  gold_key = { opens = "gold_door", points = 0, growth = 0, shape = "key", colour = "yellow", emblem = "disc" },
  blue_key = { opens = "blue_door", points = 0, growth = 0, shape = "key", colour = "cyan", emblem = "diamond" },
  pink_key = { opens = "pink_door", points = 0, growth = 0, shape = "key", colour = "#ff6ec7", emblem = "square" },
  gold_door = { solid = true, shape = "door", colour = "yellow", emblem = "disc" },
  blue_door = { solid = true, shape = "door", colour = "cyan", emblem = "diamond" },
  pink_door = { solid = true, shape = "door", colour = "#ff6ec7", emblem = "square" },

  crate = { solid = true, pushable = true, return_seconds = 1.5, shape = "crate", colour = "#dd9f55" },
  water = { solid = true, bridged_by = "bridge", shape = "water" },
  bridge = { shares = true, shape = "bridge", colour = "#dd9f55" },

  beetle = { solid = true, turns = "back", step_seconds = 0.4, shape = "beetle", colour = "#4d7dff" },
  crab = { solid = true, turns = "right", step_seconds = 0.3, shape = "crab", colour = "orange" },
}

---What each mark in a maze's drawing puts there, apart from the portals' digits and the start.
---@type table<string, { kind: string, name: string, heading: Direction? }>
maze_items.MARKS = {
  ["#"] = { kind = "wall", name = "Wall" },
  ["*"] = { kind = "food", name = "Apple" },
  a = { kind = "gold_key", name = "Gold key" },
  b = { kind = "blue_key", name = "Blue key" },
  c = { kind = "pink_key", name = "Pink key" },
  A = { kind = "gold_door", name = "Gold door" },
  B = { kind = "blue_door", name = "Blue door" },
  C = { kind = "pink_door", name = "Pink door" },
  o = { kind = "crate", name = "Crate" },
  ["~"] = { kind = "water", name = "Water" },
  ["="] = { kind = "beetle", name = "Beetle, across", heading = "right" },
  ["|"] = { kind = "beetle", name = "Beetle, up and down", heading = "down" },
  ["@"] = { kind = "crab", name = "Crab", heading = "right" },
}

---A kind that a mod has already given is left as it is.
function maze_items.add_to_rules()
  for name, kind in pairs(KINDS) do
    rules.items[name] = rules.items[name] or kind
  end
end

---@param levels Level[]
---@return boolean
function maze_items.are_needed(levels)
  for _, level in ipairs(levels) do
    if table.concat(level.rows):find("[abcABCo~=|@]") then return true end
  end
  return false
end

return maze_items
