-- Reads and writes a set of levels in the format of LBreakout2 and LBreakoutHD, which docs/breakout.md describes.

local level_file = {}

local COLUMNS, ROWS = 14, 18
level_file.COLUMNS, level_file.ROWS = COLUMNS, ROWS

local LETTER = "[^.][\128-\191]*" -- any character but a dot, however many bytes it takes

---@class Reader
---@field file string
---@field lines string[] with no spaces at either end
---@field untrimmed string[]
---@field warn fun(warning: string)
---@field number integer the line to be read next
local Reader = {}
Reader.__index = Reader

---@param text string
---@return string[] trimmed
---@return string[] untrimmed
local function lines_of(text)
  local lines, untrimmed = {}, {}
  for line in text:gmatch("([^\r\n]*)[\r\n]?") do
    local first = line:find("%S")
    lines[#lines + 1] = first and line:match(".*%S", first) or ""
    untrimmed[#lines] = line
  end
  return lines, untrimmed
end

---@param line string
---@return string? word "level", "bricks" or "bonus"
local function heading_of(line)
  local word = line:lower():match("^(%a+)%s*:$")
  return (word == "level" or word == "bricks" or word == "bonus") and word or nil
end

---@param why string
function Reader:refuse(why, ...)
  error(("%s:%d: %s"):format(self.file, math.max(1, math.min(self.number, #self.lines)), why:format(...)), 0)
end

---Moves past blank lines.
---@return string? line nil at the end of the file
function Reader:peek()
  while self.lines[self.number] == "" do
    self.number = self.number + 1
  end
  return self.lines[self.number]
end

---@param heading string
function Reader:pass(heading)
  local line = self:peek()
  if not line then return self:refuse('the file ends where "%s:" should be', heading) end
  if heading_of(line) ~= heading:lower() then
    self:refuse('expected "%s:", found "%s"', heading, line:sub(1, (utf8.offset(line, 41) or 0) - 1))
  end
  self.number = self.number + 1
end

---Either line may be empty, so they are told apart by their places unless both have words.
---@return string author
---@return string title
function Reader:credits()
  local first, filled = self.number, {}
  while #filled < 2 and self:peek() and not heading_of(self.lines[self.number]) do
    table.insert(filled, self.lines[self.number])
    self.number = self.number + 1
  end
  if #filled ~= 1 then return filled[1] or "", filled[2] or "" end
  if self:peek() and self.number - first ~= 2 then
    self:refuse('"Level:" needs two lines after it, an author and then a title, though either may be empty')
  end
  return self.lines[first], self.lines[first + 1]
end

---Many sets have a 15th character in their rows, which LBreakout never reads.
---@param line string
---@return boolean
local function has_row_length(line) return utf8.len(line) == COLUMNS or utf8.len(line) == COLUMNS + 1 end

---The next row of a grid. A space is a cell, unless the row is the right length only without it.
---@return string? row nil at the end of the file
function Reader:peek_row()
  while self.lines[self.number] == "" and not self.untrimmed[self.number]:find("^" .. (" "):rep(COLUMNS)) do
    self.number = self.number + 1
  end
  local line, untrimmed = self.lines[self.number], self.untrimmed[self.number]
  if not line or heading_of(line) then return nil end
  local cut = utf8.offset(untrimmed, COLUMNS + 1) or #untrimmed + 1
  local spaced = untrimmed:sub(1, cut - 1) .. (untrimmed:match("^.*%S", cut) or "")
  return has_row_length(spaced) and spaced or line
end

---LBreakout leaves a cell empty if it doesn't know the letter.
---@param row string
---@param what string
---@param knows fun(letter: string): any
---@return string
function Reader:without_strangers(row, what, knows)
  local stranger, column = level_file.stranger_in(row, knows)
  if not stranger then return row end
  local warning = '%s:%d: "%s" in column %d is no kind of %s, so its cell is empty'
  self.warn(warning:format(self.file, self.number, stranger, column, what))
  return (row:gsub(LETTER, function(letter) return knows(letter) and letter or "." end))
end

---@param what string
---@param knows fun(letter: string): any
---@return string[]
function Reader:grid(what, knows)
  local rows = {}
  for row = 1, ROWS do
    local line = self:peek_row()
    if not line then self:refuse("the %s grid ends after %d of its %d rows", what, row - 1, ROWS) end
    ---@cast line string
    if not has_row_length(line) then
      self:refuse("a row needs %d characters, and this has %d", COLUMNS, utf8.len(line))
    end
    rows[row] = self:without_strangers(line:sub(1, utf8.offset(line, COLUMNS + 1) - 1), what, knows)
    self.number = self.number + 1
  end
  return rows
end

---The first letter of a row that is neither a dot nor known.
---@param row string
---@param knows fun(letter: string): any
---@return string? letter
---@return integer? column
function level_file.stranger_in(row, knows)
  for column, letter in row:gmatch("()(" .. LETTER .. ")") do
    if not knows(letter) then return letter, math.tointeger(column) end
  end
end

---How many levels a set has, whether it is sound or not.
---@param text string
---@return integer
function level_file.count(text) return select(2, ("\n" .. text:lower()):gsub("[\r\n][ \t]*level[ \t]*:", "")) end

---Raises "file:line: why" for a damaged set.
---@param text string
---@param file string
---@param is_brick fun(letter: string): any
---@param is_bonus fun(letter: string): any
---@param warn fun(warning: string)? is told "file:line: why" for each row with an unknown letter
---@return Level[]
function level_file.parse(text, file, is_brick, is_bonus, warn)
  local reader, levels = setmetatable({ file = file, number = 1, warn = warn or print }, Reader), {}
  reader.lines, reader.untrimmed = lines_of(text)
  if (reader:peek() or ""):lower():find("^version%s*:") then reader.number = reader.number + 1 end
  repeat
    local level = {}
    reader:pass("Level")
    level.author, level.title = reader:credits()
    reader:pass("Bricks")
    level.bricks = reader:grid("brick", is_brick)
    reader:pass("Bonus")
    level.bonuses = reader:grid("bonus", is_bonus)
    table.insert(levels, level)
  until not reader:peek()
  return levels
end

---Whether a line would be taken for a heading, and so can't be a title or an author.
---@param line string
---@return boolean
function level_file.is_heading(line) return heading_of(line:match("^%s*(.-)%s*$")) ~= nil end

---The text of a set, line for line as LBreakout's own editor writes it.
---@param levels Level[] each with its 18 rows of bricks and of bonuses
---@return string
function level_file.write(levels)
  local lines = { "Version: 1.00" }
  for _, level in ipairs(levels) do
    local bricks, bonuses = table.concat(level.bricks, "\n"), table.concat(level.bonuses, "\n")
    table.insert(lines, ("Level:\n%s\n%s\nBricks:\n%s\nBonus:\n%s"):format(level.author, level.title, bricks, bonuses))
  end
  return table.concat(lines, "\n") .. "\n"
end

return level_file
