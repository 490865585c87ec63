-- Reads and writes the files in puzzles/ and drills/. The top of puzzles/starter.txt describes their format.

local hud = require("lib.hud")
local parts = require("play.parts")
local text_file = require("lib.text_file")

local MOST_ROWS = 18
local TURNS = { "up", "right", "down", "left" }
local TURN_NUMBERS = { up = 1, right = 2, down = 3, left = 4 }

local files = {}

---@class Puzzle
---@field title string
---@field tip string?
---@field queue string[]
---@field lines integer?
---@field rows string[]
---@field by ("spin"|"tetris")? only such clears count
---@field solution Step[]?
---@field line integer? where it starts in its file
---@field may_hold boolean? this and the rest are for openers and fumens: a file has none of them
---@field held string?
---@field deals_on boolean? the dealer carries on after its queue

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

function FIELDS.by(puzzle, value)
  local kind = value:lower()
  if kind ~= "spin" and kind ~= "tetris" then return ('by must be "spin" or "tetris", not %q'):format(value) end
  puzzle.by = kind --[[@as "spin"|"tetris"]]
end

function FIELDS.solution(puzzle, value)
  puzzle.solution = {}
  for step in value:gmatch("[^,%s][^,]*") do
    local name, turn, column, row = step:lower():match("^([iotszjl])%s+(%a+)%s+(%d%d?)%s+(%d%d?)%s*$")
    if not TURN_NUMBERS[turn] then
      return ('a step is a piece, a turn, a column and a row, such as "T down 4 1", not %q'):format(step)
    end
    table.insert(
      puzzle.solution,
      { name = name:upper(), turn = TURN_NUMBERS[turn], column = tonumber(column), row = tonumber(row) }
    )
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
  if not FIELDS[name] then
    return ("there is no field %q: the fields are puzzle, tip, queue, lines, by and solution"):format(name)
  end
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
---@param folder string? "puzzles" unless given
---@return PuzzleSet
function files.read(name, folder)
  local file = ("%s/%s.txt"):format(folder or "puzzles", name)
  return files.parse(assets.read(file), file)
end

---The text of a file with these puzzles.
---@param puzzles Puzzle[]
---@return string
function files.write(puzzles)
  local texts = {}
  for index, puzzle in ipairs(puzzles) do
    local lines, steps = { "puzzle: " .. puzzle.title }, {}
    for place, step in ipairs(puzzle.solution or {}) do
      steps[place] = ("%s %s %d %d"):format(step.name, TURNS[step.turn], step.column, step.row)
    end
    lines[#lines + 1] = puzzle.tip and "tip: " .. puzzle.tip
    lines[#lines + 1] = "queue: " .. table.concat(puzzle.queue, " ")
    lines[#lines + 1] = ("lines: %d"):format(puzzle.lines)
    lines[#lines + 1] = puzzle.by and "by: " .. puzzle.by
    lines[#lines + 1] = steps[1] and "solution: " .. table.concat(steps, ", ")
    texts[index] = table.concat(lines, "\n") .. "\n" .. table.concat(puzzle.rows, "\n") .. "\n"
  end
  return table.concat(texts, "\n")
end

---A copy that is safe to change, and to keep in `state`.
---@generic T
---@param puzzle T
---@return T
function files.copy(puzzle)
  local twin = {}
  for key, value in pairs(puzzle) do
    twin[key] = type(value) == "table" and files.copy(value) or value
  end
  return twin
end

---@param letter string a cell of a puzzle
---@return Colour
function files.colour_of(letter)
  return hud.colour(parts.kinds[letter] and parts.kinds[letter].colour or rules.garbage_colour)
end

---@param puzzle Puzzle
---@param lock LockedEvent
---@return integer
function files.lines_that_count(puzzle, lock)
  if puzzle.by == "spin" and not lock.spin or puzzle.by == "tetris" and lock.lines < 4 then return 0 end
  return lock.lines
end

---What a puzzle asks, in words.
---@param puzzle Puzzle
---@return string
function files.goal_of(puzzle)
  local _, filled = table.concat(puzzle.rows):gsub("[^.]", "")
  local lines = puzzle.lines == 1 and "1 line" or puzzle.lines .. " lines"
  if puzzle.by == "spin" then return ("Clear %s by T-spin."):format(lines) end
  if puzzle.by == "tetris" then
    return puzzle.lines <= 4 and "Make a tetris." or ("Clear %s by tetris."):format(lines)
  end
  local leaves_nothing = not puzzle.deals_on and filled + 4 * #puzzle.queue == puzzle.lines * #puzzle.rows[1]
  return leaves_nothing and "Clear every cell." or ("Clear %s."):format(lines)
end

return files
