-- Every puzzle in puzzles/, on a picker with stars; the editor; and pasted fumens.

local files = require("training.files")
local from_fumen = require("training.pasting")
local icons = require("lib.icons")
local menu = require("lib.menu")
local miniature = require("draw.miniature")
local paint = require("draw.paint")
local picker = require("lib.picker")
local records = require("lib.records")
local tries = require("training.tries")

local PAUSE_SECONDS, PROBLEM_TICKS = 1.8, 240
local STARS_WIDTH = 35 -- in the corner of a thumbnail
local SHIPPED, MINE = { "book", "starter" }, "mine"

local book = {}

action("choose_puzzle", { "L", "pad:leftstick", title = "List of puzzles" })
rules.figures_to_draw = { large = { "Puzzle", "Lines left" }, small = {} }

---@class BookState
---@field number integer? the puzzle that was last chosen
---@field pasted Puzzle? it is played in place of that
---@field stars integer? what the try that has just ended earned
---@field pause integer?
---@field problem { text: string, born: integer }? why the last paste was refused

---@class State
---@field book BookState? in the puzzle book and its editor

-- The player's own files stand first, so that one from a friend is the first thing seen.
local sets, entries, names = {}, {}, {}
for _, name in ipairs(files.names()) do
  local is_shipped = name == SHIPPED[1] or name == SHIPPED[2]
  table.insert(names, is_shipped and #names + 1 or 1, name)
end
for _, name in ipairs(names) do
  sets[name] = files.read(name)
  for _, puzzle in ipairs(sets[name]) do
    table.insert(entries, { set = name, puzzle = puzzle, key = name .. ": " .. puzzle.title })
  end
end

local editor, open_editor = require("training.editor")(function() book.show_list() end)

---Opens the file of the puzzle last chosen if that is the player's own, and else `mine`. A pasted puzzle joins it.
function book.edit()
  local entry, pasted = entries[state.book.number], state.book.pasted
  local name = entry and entry.set ~= SHIPPED[1] and entry.set ~= SHIPPED[2] and entry.set or MINE
  local puzzles = { table.unpack(sets[name] or {}) }
  local has_room = pasted and (not puzzles[1] or #puzzles[1].rows[1] == #pasted.rows[1])
  if has_room then table.insert(puzzles, pasted) end
  state.book.pasted = nil
  open_editor(puzzles, name, has_room and #puzzles or 1)
end

---@param puzzle Puzzle
local function play(puzzle)
  timer.cancel(state.book.pause)
  state.book.stars = nil
  tries.begin(files.copy(puzzle))
end

---@param number integer
local function choose(number)
  if not entries[number] then return book.show_list() end
  state.book.number, state.book.pasted = number, nil
  play(entries[number].puzzle)
end

local function draw_thumbnail(_, x, y, width, height, number)
  local puzzle = entries[number] and entries[number].puzzle
  if not puzzle then return end
  local colours = {}
  for letter in ("#IOTSZJL"):gmatch(".") do
    colours[letter] = files.colour_of(letter)
  end
  local cell = math.max(1, math.min(7, (width - STARS_WIDTH) // #puzzle.rows[1], (height - 16) // #puzzle.rows))
  picker.draw_rows(
    puzzle.rows,
    x + 2,
    y + height - cell * #puzzle.rows - 1,
    cell * #puzzle.rows[1],
    cell * #puzzle.rows,
    colours
  )
  for index = 1, math.min(#puzzle.queue, 6) do
    miniature(puzzle.queue[index], x + 1 + (index - 1) * 17, y + 1, 16, 14)
  end
end

local list = picker.new {
  title = "Puzzle book",
  draw_thumbnail = draw_thumbnail,
  pick = function(_, number) choose(number) end,
  buttons = { { label = "Editor", press = function() book.edit() end } },
}

function book.show_list()
  local stars, items, first_unsolved = save.get("puzzle_stars", {}), {}, nil
  for number, entry in ipairs(entries) do
    items[number] = { title = entry.puzzle.title, stars = stars[entry.key] or 0, detail = files.goal_of(entry.puzzle) }
    first_unsolved = first_unsolved or not stars[entry.key] and number or nil
  end
  timer.cancel(state.book.pause)
  tries.stop()
  list.open(items, state.book.number or first_unsolved)
end

on("start", function() state.book = {} end, -1)

on("tick", function()
  if list.is_open() then run.idle() end
end)

on("assets.changed", function()
  if list.is_open() then book.show_list() end
end)

on("press", function(e)
  if e.action == "choose_puzzle" and state.try and not editor.is_trying() then book.show_list() end
end)

on("input.text", function(e)
  if not e.pasted or editor.is_editing() or editor.is_trying() then return end
  local puzzle, problem = from_fumen(e.text)
  state.book.problem = problem and { text = problem, born = run.tick }
  if not puzzle then return end
  list.close()
  state.book.pasted = puzzle
  play(puzzle)
end)

-- Three stars are for the first try, and one is for a try with hints.
on("solved", function()
  local try, entry = state.try, not (state.book.pasted or editor.is_trying()) and entries[state.book.number]
  if not try then return end
  state.book.stars = try.is_hinted and 1 or try.slips > 0 and 2 or 3
  state.book.pause = timer.after(PAUSE_SECONDS, "next_puzzle")
  if not entry then return end
  local stars = save.get("puzzle_stars", {})
  if not stars[entry.key] then records.add("puzzles_solved") end
  stars[entry.key] = math.max(stars[entry.key] or 0, state.book.stars)
  save.set("puzzle_stars", stars)
end)

on("next_puzzle", function()
  if not (state.try and state.try.is_solved) then return end
  if editor.is_trying() then return editor.come_back("Solved. Your solution will be saved as its hints.") end
  if state.book.pasted then return book.show_list() end
  choose(state.book.number + 1)
end)

on("demo", function(e)
  if list.is_open() and run.tick % 60 == 59 then e.tap("ui_confirm") end
end)

on("status", function(e)
  if editor.is_trying() then return end
  table.insert(e.keys, { "List", "choose_puzzle" })
  if not state.book.pasted then
    table.insert(e.rows, { label = "Puzzle", figure = ("%d/%d"):format(state.book.number or 0, #entries) })
  end
end)

local draw_overlay = rules.draw.overlay
function rules.draw.overlay(well)
  draw_overlay(well)
  if not (state.try and state.try.is_solved) then return end
  gfx.push()
  gfx.translate(well.view.x + well.view.width // 2 - 66, well.view.y + 16)
  gfx.scale(4)
  for star = 1, 3 do
    menu.icon(icons.star, star * 11 - 10, 0, star <= state.book.stars and rules.palette.yellow or rules.palette.raised)
  end
  gfx.pop()
end

on("draw", function()
  local problem = state.book.problem
  if list.is_open() then gfx.text("Ctrl+V plays a fumen", 632, 345, rules.palette.faint, { align = "right" }) end
  if not (problem and paint.age(problem.born, PROBLEM_TICKS)) then return end
  paint.plate(170, 160, 300, 28)
  gfx.text(problem.text, 320, 168, rules.palette.text, { align = "center" })
end, menu.ORDER + 1)

return book
