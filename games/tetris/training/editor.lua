-- The puzzle editor. The top of its grid is the queue, so that a puzzle can be made with no keyboard.

local files = require("training.files")
local grid_editor = require("lib.grid_editor")
local hud = require("lib.hud")
local miniature = require("draw.miniature")
local tries = require("training.tries")

local WIDTH, ROWS = 10, 10

---A puzzle as the editor has it.
---@class Draft: GridLevel
---@field title string
---@field tip string
---@field lines integer
---@field by string
---@field queue_rows integer how many of its rows, from the top, are the queue

---@class State
---@field solutions table<string, Step[]>? by the text of the puzzle that each solves, in the editor

---@param puzzle Puzzle
---@return Draft
local function draft_of(puzzle)
  local width, letters, rows = #puzzle.rows[1], table.concat(puzzle.queue), {}
  repeat
    table.insert(rows, (letters .. ("."):rep(width)):sub(1, width))
    letters = letters:sub(width + 1)
  until letters == ""
  local queue_rows = #rows
  for _ = #puzzle.rows + 1, ROWS do
    table.insert(rows, ("."):rep(width))
  end
  table.move(puzzle.rows, 1, #puzzle.rows, #rows + 1, rows)
  local tip, by = puzzle.tip or "", puzzle.by or "any clear"
  return { title = puzzle.title, tip = tip, lines = puzzle.lines, by = by, rows = rows, queue_rows = queue_rows }
end

---What makes one puzzle another: not its title or its colours.
---@param puzzle Puzzle
---@return string
local function essence_of(puzzle)
  local cells = table.concat(puzzle.rows):gsub("%a", "#"):gsub("^%.+", "")
  return table.concat({ table.concat(puzzle.queue), puzzle.lines, puzzle.by or "", cells }, " ")
end

---@param draft Draft
---@return Puzzle
local function puzzle_of(draft)
  local puzzle = { title = draft.title, lines = draft.lines, rows = {}, queue = {} }
  puzzle.tip, puzzle.by = draft.tip:find("%S") and draft.tip or nil, draft.by ~= "any clear" and draft.by or nil
  for name in table.concat(draft.rows, "", 1, draft.queue_rows):gmatch("%a") do
    table.insert(puzzle.queue, name)
  end
  for index = draft.queue_rows + 1, #draft.rows do
    local row = draft.rows[index]
    if puzzle.rows[1] or row:find("[^.]") or index == #draft.rows then table.insert(puzzle.rows, row) end
  end
  puzzle.solution = (state.solutions or {})[essence_of(puzzle)]
  return puzzle
end

---@param draft Draft
---@return string?
local function problem_of(draft)
  local puzzle = puzzle_of(draft)
  if #puzzle.queue == 0 then return "Paint the pieces to deal in the top row." end
  local is_sound, problem = pcall(files.parse, files.write { puzzle }, "draft")
  if not is_sound then
    return (tostring(problem):gsub("^draft:%d+: this row", "a row"):gsub("^draft:%d+: ", ""):gsub("^%l", string.upper))
      .. "."
  end
end

---@param id string
---@param place CellPlace
local function draw_cell(id, x, y, width, height, place)
  local is_in_queue = place.level and place.row <= place.level.queue_rows
  if id ~= "#" and (is_in_queue or not place.level) then return miniature(id, x, y, width, height) end
  if not is_in_queue then rules.draw.cell(x, y, width, files.colour_of(id)) end
end

---@param draft Draft
local function draw_ground(x, y, width, height, draft)
  local queue_height = height // #draft.rows * draft.queue_rows
  hud.glow(x, y, width, height, "green")
  gfx.rect(x, y, width, queue_height, rules.palette.raised)
  gfx.rect(x, y + queue_height - 1, width, 2, rules.palette.accent)
  gfx.text(
    "← The pieces, in order",
    x + width - 6,
    y + queue_height // 2 - 6,
    rules.palette.faint,
    { align = "right" }
  )
end

---@param drafts Draft[]
---@return string
local function write(drafts)
  local puzzles = {}
  for index, draft in ipairs(drafts) do
    puzzles[index] = puzzle_of(draft)
  end
  return files.write(puzzles)
end

---@param puzzle Puzzle
---@param steps Step[]?
local function note_solution(puzzle, steps)
  state.solutions = state.solutions or {}
  state.solutions[essence_of(puzzle)] = steps
end

---Makes the editor. Call it once, while loading.
---@param done fun() runs when the player leaves it
---@return GridEditor editor
---@return fun(puzzles: Puzzle[], name: string, index: integer?) open
return function(done)
  local brushes = { { id = "#", name = "Grey" } }
  for name in ("IOTSZJL"):gmatch(".") do
    table.insert(brushes, { id = name, name = name .. " piece" })
  end

  local editor = grid_editor.new {
    title = "Puzzle editor",
    folder = "puzzles",
    mode = "puzzle_book",
    brushes = brushes,
    fields = {
      { key = "title", label = "Title" },
      { key = "tip", label = "Tip", length = 80 },
      { key = "lines", label = "Lines to clear", min = 1, max = 20 },
      { key = "by", label = "Cleared by", choices = { "any clear", "spin", "tetris" } },
    },
    new_level = function()
      local drafts = state.grid_editor and state.grid_editor.levels
      local width = drafts and #drafts[1].rows[1] or WIDTH -- all the puzzles of a file have one width
      local rows = { "..." .. ("#"):rep(width - 3), "#." .. ("#"):rep(width - 2) }
      return draft_of { title = "My puzzle", lines = 2, queue = { "T" }, rows = rows }
    end,
    draw_cell = draw_cell,
    draw_ground = draw_ground,
    check = problem_of,
    try = function(draft) tries.begin(puzzle_of(draft)) end,
    stop = tries.stop,
    write = write,
    done = done,
  }

  -- The way that the maker solved it is saved with it, and is what its hints will show.
  on("solved", function()
    if editor.is_trying() then note_solution(state.try.puzzle, tries.steps_made(state.try)) end
  end)

  local function open(puzzles, name, index)
    local drafts = {}
    for place, puzzle in ipairs(puzzles) do
      drafts[place] = draft_of(puzzle)
      note_solution(puzzle, not puzzle.may_hold and puzzle.solution or nil)
    end
    tries.stop()
    editor.open(drafts, name, index)
  end

  return editor, open
end
