-- Reads the sets of puzzles in puzzles/. The top of puzzles/starter.txt describes their format.

local text_file = require("lib.text_file")

local MOST_ROWS = 18

local files = {}

---@class Puzzle
---@field title string
---@field tip string?
---@field queue string[]?
---@field lines integer?
---@field rows string[]
---@field line integer where it starts in its file

---@class PuzzleSet
---@field [integer] Puzzle
---@field width integer?

---The names of the sets, without `.txt`.
---@return string[]
function files.names()
  local names = {}
  for _, file in ipairs(assets.list("puzzles")) do
    names[#names + 1] = file:lower():match("^(.+)%.txt$")
  end
  return names
end

---What each `name: value` line does to its puzzle. A string that it returns is a complaint.
---@type table<string, fun(puzzle: Puzzle, value: string): string?>
local FIELDS = {}

function FIELDS.tip(puzzle, value) puzzle.tip = value end

function FIELDS.lines(puzzle, value)
  puzzle.lines = math.tointeger(tonumber(value) or 0)
  if not puzzle.lines or puzzle.lines < 1 then return ("lines must be a whole number from 1, not %q"):format(value) end
end

function FIELDS.queue(puzzle, value)
  puzzle.queue = {}
  for letter in value:upper():gmatch("[^%s,]") do
    if not letter:find("[IOTSZJL]") then return ("a queue is made of I, O, T, S, Z, J and L, not %q"):format(value) end
    table.insert(puzzle.queue, letter)
  end
end

---@param set PuzzleSet
---@param row string
---@return string? complaint
local function add_row(set, row)
  if row:find("[^.#IOTSZJL]") then
    return ('expected "name: value", or a row of dots, # and piece letters: %q'):format(row)
  end
  if #row < 4 or #row > 32 then return ("a row has 4 to 32 cells, not %d"):format(#row) end
  set.width = set.width or #row
  if #row ~= set.width then
    return ("this row has %d cells, but the first in the file has %d"):format(#row, set.width)
  end
  if not row:find(".", 1, true) then return "this row is full already" end
  if #set[#set].rows == MOST_ROWS then return ("a puzzle has at most %d rows"):format(MOST_ROWS) end
  table.insert(set[#set].rows, row)
end

---@param set PuzzleSet
---@param text string one line, trimmed and not blank
---@param number integer
---@return string? complaint
local function add_line(set, text, number)
  local name, value = text:match("^(%a+)%s*:%s*(.*)$")
  name = name and name:lower()
  if name == "puzzle" then return table.insert(set, { title = value, rows = {}, line = number }) end
  if #set == 0 then return 'a puzzle starts with a line such as "puzzle: My title"' end
  if not name then return add_row(set, text:upper()) end
  if not FIELDS[name] then return ("there is no field %q: the fields are puzzle, tip, queue and lines"):format(name) end
  if set[#set][name] then return ("this puzzle has a %q line already"):format(name) end
  return FIELDS[name](set[#set], value)
end

---@param text string
---@param file string for messages
---@return PuzzleSet
function files.parse(text, file)
  local set = {}
  local function refuse(line, why) text_file.refuse(file, line, why) end
  for number, line in text_file.lines(text) do
    local complaint = add_line(set, line, number)
    if complaint then refuse(number, complaint) end
  end
  if #set == 0 then refuse(1, "there is no puzzle in this file") end
  for _, puzzle in ipairs(set) do
    if #(puzzle.queue or {}) == 0 then refuse(puzzle.line, 'this puzzle needs pieces, such as "queue: T I"') end
    if #puzzle.rows == 0 then refuse(puzzle.line, "this puzzle has no rows") end
    puzzle.lines = puzzle.lines or #puzzle.rows
    local _, filled = table.concat(puzzle.rows):gsub("[^.]", "")
    if filled + 4 * #puzzle.queue < puzzle.lines * set.width then
      refuse(puzzle.line, ("this puzzle has too few cells for %d lines"):format(puzzle.lines))
    end
  end
  return set
end

---@param name string
---@return PuzzleSet
function files.read(name)
  local file = ("puzzles/%s.txt"):format(name)
  return files.parse(assets.read(file), file)
end

return files
