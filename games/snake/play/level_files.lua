-- Reads and writes mazes as text. The top of levels/mazes.txt explains the format.

local field = require("play.field")
local text_file = require("lib.text_file")
local themes = require("draw.themes")

local level_files = {}

level_files.MOST_FOOD = 999

local USUAL_FOOD, LONGEST_PAR = 10, 3600
local HEADS = { ["^"] = "up", [">"] = "right", v = "down", V = "down", ["<"] = "left" }
local ANSWERS = { yes = true, no = false }

---@param rows string[]
---@return Segment? start
function level_files.start(rows)
  for y, row in ipairs(rows) do
    local x, mark = row:match("()([<>^vV])")
    if x then return { x = x, y = y, direction = HEADS[mark] } end
  end
end

---@param row string
---@param width integer
---@return string?
local function row_problem(row, width)
  local column, mark = row:match("()([^.#1-9<>^vV*abcABCo~=|@][\x80-\xbf]*)")
  if column then
    local marks = ". # * 1-9 a b c A B C o ~ = | @ and one of > < ^ v"
    return ('column %d has "%s", but a maze is drawn with %s'):format(column, mark, marks)
  end
  if #row ~= width then return ("this row is %d cells wide, but the maze's first is %d"):format(#row, width) end
end

---@param rows string[]
---@return string? problem
---@return integer row
local function door_problem(rows)
  local all = table.concat(rows)
  for place, door in all:gmatch("()([ABC])") do
    local key, row = door:lower(), (place - 1) // #rows[1] + 1
    if not all:find(key) then return ("door %s needs a key, drawn as %s"):format(door, key), row end
  end
  return nil, 0
end

---@param rows string[]
---@return string? problem what is wrong with the drawing
---@return integer row where
function level_files.problem(rows)
  local width, heads, ends = #rows[1], 0, {}
  for y, row in ipairs(rows) do
    local problem = row_problem(row, width)
    if problem then return problem, y end
    heads = heads + select(2, row:gsub("[<>^vV]", ""))
    if heads > 1 then return "this maze already has a start", y end
    for digit in row:gmatch("%d") do
      ends[digit] = { count = ends[digit] and ends[digit].count + 1 or 1, row = y }
    end
  end
  if math.min(width, #rows) < field.SMALLEST or math.max(width, #rows) > field.LARGEST then
    return ("this maze is %d by %d, but a side must be from %d to %d"):format(
      width,
      #rows,
      field.SMALLEST,
      field.LARGEST
    ),
      1
  end
  for digit, found in pairs(ends) do
    if found.count ~= 2 then return ("portal %s needs two ends, not %d"):format(digit, found.count), found.row end
  end
  if heads == 0 then return "this maze has no start: draw the snake's head with one of > < ^ v", 1 end
  return door_problem(rows)
end

---How much food clears a maze: at least every apple that is drawn in it.
---@param rows string[]
---@param food integer? what its `Food` says
---@return integer
function level_files.goal(rows, food)
  local _, drawn = table.concat(rows):gsub("%*", "")
  return math.min(math.max(drawn, food or drawn == 0 and USUAL_FOOD or 0), level_files.MOST_FOOD)
end

---@param name string
---@param value string
---@param most integer
---@return integer? number
---@return string? problem
local function whole_number(name, value, most)
  local number = math.tointeger(tonumber(value) or 0) or 0
  if number >= 1 and number <= most then return number end
  return nil, ('%s must be a whole number from 1 to %d, not "%s"'):format(name, most, value)
end

---@param level table
---@param key string
---@param value string
---@return string? problem
local function apply_setting(level, key, value)
  local setting, problem = key:lower(), nil
  if setting == "food" then
    level.food, problem = whole_number("Food", value, level_files.MOST_FOOD)
  elseif setting == "par" then
    level.par, problem = whole_number("Par", value, LONGEST_PAR)
  elseif setting == "wrap" then
    level.wrap = ANSWERS[value:lower()]
    if level.wrap == nil then problem = ('Wrap must be yes or no, not "%s"'):format(value) end
  elseif setting == "theme" then
    level.theme = value:lower()
    if not themes.by_name[level.theme] then
      problem = ('Theme must be one of %s, not "%s"'):format(table.concat(themes.names, ", "), value)
    end
  else
    problem = ('"%s" is not a setting: there are Level, Food, Wrap, Par and Theme'):format(key)
  end
  return problem
end

---@param text string
---@param file string its name, for messages
---@return Level[]
function level_files.parse(text, file)
  local function refuse(line, problem) text_file.refuse(file, line, problem) end
  local levels, lines_of = {}, {}
  for number, line in text_file.lines(text) do
    local level = levels[#levels]
    local key, value = line:match("^(%a+)%s*:%s*(.*)")
    if key and key:lower() == "level" then
      table.insert(levels, { title = value, wrap = false, rows = {} })
      lines_of[#levels] = { heading = number }
    else
      if not level then refuse(number, 'a maze begins with a line such as "Level: My maze"') end
      local problem = key and apply_setting(level, key, value)
      if problem then refuse(number, problem) end
      if not key then
        table.insert(level.rows, line)
        table.insert(lines_of[#levels], number)
      end
    end
  end
  for index, level in ipairs(levels) do
    if #level.rows == 0 then refuse(lines_of[index].heading, "this maze has no rows") end
    local problem, row = level_files.problem(level.rows)
    if problem then refuse(lines_of[index][row], problem) end
    level.food = level_files.goal(level.rows, level.food)
  end
  return levels
end

---@param levels Level[]
---@return string text which `parse` reads back
function level_files.write(levels)
  local lines = {}
  for _, level in ipairs(levels) do
    table.insert(lines, ("Level: %s\nFood: %d"):format(level.title, level_files.goal(level.rows, level.food)))
    if level.wrap then table.insert(lines, "Wrap: yes") end
    if level.par then table.insert(lines, "Par: " .. level.par) end
    if level.theme then table.insert(lines, "Theme: " .. level.theme) end
    table.insert(lines, table.concat(level.rows, "\n") .. "\n")
  end
  return table.concat(lines, "\n")
end

---The mazes of every .txt file in a folder, in the order of the files' names.
---@param folder string
---@return Level[]
function level_files.read(folder)
  local levels = {}
  for _, name in ipairs(assets.list(folder)) do
    if name:lower():match("%.txt$") then
      local file = folder .. "/" .. name
      local found = level_files.parse(assets.read(file), file)
      table.move(found, 1, #found, #levels + 1, levels)
    end
  end
  if #levels == 0 then error(("no .txt file in %s/ has a maze"):format(folder), 2) end
  return levels
end

return level_files
