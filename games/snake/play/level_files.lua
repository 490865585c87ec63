-- Reads mazes from text. The top of levels/mazes.txt explains the format.

local field = require("play.field")
local text_file = require("lib.text_file")

local level_files = {}

level_files.MOST_FOOD = 999

local USUAL_FOOD = 10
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
  local column, mark = row:match("()([^.#1-9<>^vV][\x80-\xbf]*)")
  if column then
    return ('column %d has "%s", but a maze is drawn with . # 1-9 and one of > < ^ v'):format(column, mark)
  end
  if #row ~= width then return ("this row is %d cells wide, but the maze's first is %d"):format(#row, width) end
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
  return nil, 0
end

---@param level Level
---@param key string
---@param value string
---@return string? problem
local function apply_setting(level, key, value)
  if key:lower() == "food" then
    local food = math.tointeger(tonumber(value) or 0) or 0
    if food < 1 or food > level_files.MOST_FOOD then
      return ('Food must be a whole number from 1 to %d, not "%s"'):format(level_files.MOST_FOOD, value)
    end
    level.food = food
  elseif key:lower() == "wrap" then
    level.wrap = ANSWERS[value:lower()]
    if level.wrap == nil then return ('Wrap must be yes or no, not "%s"'):format(value) end
  else
    return ('"%s" is not a setting: there are Level, Food and Wrap'):format(key)
  end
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
      table.insert(levels, { title = value, food = USUAL_FOOD, wrap = false, rows = {} })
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
  end
  return levels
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
