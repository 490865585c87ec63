-- Reads a set of levels in the format of LBreakout2 and LBreakoutHD, which docs/breakout.md describes.

local level_file = {}

local COLUMNS, ROWS = 14, 18

---@class Reader
---@field file string
---@field lines string[]
---@field number integer the line to be read next
local Reader = {}
Reader.__index = Reader

---@param text string
---@return string[]
local function lines_of(text)
  local lines = {}
  for line in text:gmatch("([^\r\n]*)[\r\n]?") do
    local first = line:find("%S")
    lines[#lines + 1] = first and line:match(".*%S", first) or ""
  end
  return lines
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

---@param what string
---@param knows fun(letter: string): any
---@return string[]
function Reader:grid(what, knows)
  local rows = {}
  for row = 1, ROWS do
    local line = self:peek()
    if not line or heading_of(line) then
      self:refuse("the %s grid ends after %d of its %d rows", what, row - 1, ROWS)
    end
    ---@cast line string
    -- Many sets have a 15th character in their rows, which LBreakout never reads.
    local length = utf8.len(line)
    if length ~= COLUMNS and length ~= COLUMNS + 1 then
      self:refuse("a row needs %d characters, and this has %d", COLUMNS, length)
    end
    rows[row] = line:sub(1, utf8.offset(line, COLUMNS + 1) - 1)
    local stranger, column = level_file.stranger_in(rows[row], knows)
    if stranger then self:refuse('"%s" in column %d is no kind of %s', stranger, column, what) end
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
  for column, letter in row:gmatch("()([^.][\128-\191]*)") do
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
---@return Level[]
function level_file.parse(text, file, is_brick, is_bonus)
  local reader, levels = setmetatable({ file = file, lines = lines_of(text), number = 1 }, Reader), {}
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

return level_file
