-- Makes a puzzle of a fumen.

local fumen = require("training.fumen")

local LONGEST_TIP = 80

---The steps of the pages, and the lines that they clear.
---@param pages Page[]
---@return Step[]
---@return integer
local function steps_of(pages)
  local steps, lines = {}, 0
  for _, page in ipairs(pages) do
    steps[#steps + 1], lines = page.step, lines + (page.step and page.lines or 0)
  end
  return steps, lines
end

---@param letters string
---@return string[]
local function names_in(letters)
  local names = {}
  for letter in letters:gmatch(".") do
    table.insert(names, letter)
  end
  return names
end

---The first page is the board. If the pages clear lines, those are the goal, and their steps the solution.
---If not, the goal is every row of the board, and more pieces are dealt after any that the fumen names.
---@param text string
---@return Puzzle? puzzle
---@return string? problem
return function(text)
  local pages, problem = fumen.decode(text)
  if not pages then return nil, problem end
  local puzzle, comment = { title = "Pasted", rows = {}, queue = {} }, pages[1].comment
  for _, row in ipairs(pages[1].rows) do
    if row:find(".", 1, true) then table.insert(puzzle.rows, row) end
  end
  local full_rows, steps, lines = #pages[1].rows - #puzzle.rows, steps_of(pages)
  if pages[1].step then lines = lines - full_rows end
  for index, step in ipairs(steps) do
    puzzle.queue[index] = step.name
  end

  local held, current, rest = comment:upper():match("^#Q=%[([IOTSZJL]?)%]%(([IOTSZJL]?)%)([IOTSZJL]*)")
  if held and current .. rest ~= "" then
    puzzle.queue, puzzle.held, puzzle.may_hold = names_in(current .. rest), held ~= "" and held or nil, true
  elseif not held and comment ~= "" then
    puzzle.tip = comment:sub(1, (utf8.offset(comment, LONGEST_TIP + 1) or #comment + 1) - 1):gsub("%c", " ")
  end
  if lines > 0 then
    puzzle.lines, puzzle.solution = lines, steps
  else
    puzzle.lines, puzzle.deals_on, puzzle.may_hold = puzzle.rows[1] and #puzzle.rows or 4, true, true
  end
  puzzle.rows[1] = puzzle.rows[1] or ("."):rep(fumen.WIDTH)
  return puzzle
end
