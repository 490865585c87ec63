-- The files in `levels`. levels/first.txt describes them.

local text_file = require("lib.text_file")
local yard = require("yard")

local level_file = {}

-- Each character of a file, as the ground and the thing on it.
local MEANINGS = { ["."] = "..", ["#"] = "#.", x = "x.", o = ".o", O = "xo", ["@"] = ".@", ["&"] = "x@" }

local CHARACTERS = {}
for character, meaning in pairs(MEANINGS) do
  CHARACTERS[meaning] = character
end

local function add_row(level, line)
  table.insert(level.rows, (line:gsub(".", function(character) return MEANINGS[character]:sub(1, 1) end)))
  table.insert(level.things, (line:gsub(".", function(character) return MEANINGS[character]:sub(2, 2) end)))
end

---@param text string
---@param file string
---@return table[] levels
function level_file.parse(text, file)
  local levels = {}
  for number, line in text_file.lines(text) do
    local level, title, par = levels[#levels], line:match("^Yard:%s*(.*)"), line:match("^Par:%s*(%d%d?%d?)$")
    if title then
      table.insert(levels, { title = title, file = file, line = number, par = 20, rows = {}, things = {} })
    elseif level and par then
      level.par = tonumber(par)
    elseif level and line:find("^[.#xoO@&]+$") and #line == #(level.rows[1] or line) then
      add_row(level, line)
    else
      text_file.refuse(file, number, "expected Yard: TITLE, Par: STEPS, or a row as wide as the first")
    end
  end
  for _, level in ipairs(levels) do
    local problem = yard.problem(level)
    if problem then text_file.refuse(file, level.line, problem) end
  end
  return levels
end

---@return table[] levels
function level_file.read_all()
  local all = {}
  for _, name in ipairs(assets.list("levels")) do
    local levels = level_file.parse(assets.read("levels/" .. name), "levels/" .. name)
    table.move(levels, 1, #levels, #all + 1, all)
  end
  return all
end

---@param levels table[]
---@return string
function level_file.write(levels)
  local lines = {}
  for _, level in ipairs(levels) do
    table.insert(lines, ("Yard: %s\nPar: %d"):format(level.title, level.par))
    for row, ground in ipairs(level.rows) do
      local function character(column, id) return CHARACTERS[id .. level.things[row]:sub(column, column)] end
      table.insert(lines, (ground:gsub("()(.)", character)))
    end
    table.insert(lines, "")
  end
  return table.concat(lines, "\n")
end

return level_file
