local cases = require("tests._fumen_cases")
local from_fumen = require("training.pasting")
local fumen = require("training.fumen")
local h = require("tests._helpers")

test("a fumen is written just as tetris-fumen writes it", function(t)
  for _, case in ipairs(cases.written) do
    t.equal(fumen.encode(case.rows, case.comment), case.text)
  end
end)

test("a fumen is read just as tetris-fumen reads it", function(t)
  for _, case in ipairs(cases.read) do
    local pages, found = assert(fumen.decode(case.text)), {}
    for index, page in ipairs(pages) do
      local step = page.step and ("%s %d %d %d"):format(page.step.name, page.step.turn, page.step.column, page.step.row)
      found[index] = table.concat(page.rows, "/") .. "|" .. (step or "")
    end
    t.equal({ found, pages[1].comment }, { case.pages, case.comment }, case.text)
  end
end)

-- tetris-fumen wrote these. The first is four rows with a gap of four columns. The second has two pages, in which
-- two J pieces fill a gap. The third is one row, with the comment "#Q=[T](I)OS".
local GAP, TWO_PAGES, QUIZ =
  "v115@9gF8DeF8DeF8DeF8NeAgH", "v115@RhC8DeF8DeC8JeWQJvhAmrB", "v115@bhC8DeC8JeAgWXAFLDmClcJSAVztSAVG88A4N88A52?zBA"

test("a fumen may be in an address, in a sentence, or broken over lines", function(t)
  local plain = fumen.decode(GAP)
  t.equal(plain[1].rows, h.rows("######....", 4))
  for _, text in ipairs {
    "https://example.org/?" .. GAP .. "#english.js",
    "https://example.org/?d=" .. GAP:gsub("@", "%%40") .. "&page=1",
    "Try " .. GAP .. " and tell me",
    " " .. GAP:sub(1, 12) .. "\r\n" .. GAP:sub(13) .. "\n",
  } do
    t.equal(fumen.decode(text), plain, text)
  end
end)

test("what is no fumen is refused in words", function(t)
  for text, problem in pairs {
    [""] = "That is no fumen.",
    ["v115@"] = "This fumen is cut short.",
    [GAP:sub(1, -2)] = "This fumen is cut short.",
    ["v115@AAAAAA"] = "This fumen is damaged.",
    ["v115@vhAJAA"] = "A piece of this fumen is off its board.",
    ["v105@7eAA4G"] = "A fumen of version 105 is too old to read.",
  } do
    t.equal({ fumen.decode(text) }, { nil, problem }, text)
  end
end)

test("a fumen with any one character changed is played or refused", { mode = "puzzle_book" }, function(t)
  local dice, played = random("damage"), 0
  for _ = 1, 150 do
    local text = dice:pick { TWO_PAGES, QUIZ }
    local place = dice:int(6, #text)
    text = text:sub(1, place - 1) .. string.char(dice:int(65, 122)) .. text:sub(place + 1)
    emit("input.text", { text = text, pasted = true, player = 1 })
    t.press("hard_drop")
    played = played + (from_fumen(text) and 1 or 0)
  end
  t.draw()
  t.ok(played > 10 and played < 140, played .. " were played")
end)

local function paste(t, text)
  emit("input.text", { text = text, pasted = true, player = 1 })
  t.ticks(1)
end

test("a pasted fumen is a puzzle, and its pages are the solution", { mode = "puzzle_book", demo = true }, function(t)
  local solved = t.watch("solved")
  paste(t, TWO_PAGES)
  t.equal({ h.stack(), h.well().piece.name, h.well().queue }, { h.rows("###....###", 2), "J", { "J" } })
  t.equal({ state.try.puzzle.lines, #state.try.plan }, { 2, 2 })
  t.wait_until(function() return solved[1] end, 5)
  t.equal(save.get("puzzle_stars"), nil)
end)

test("a fumen with no pieces is played from the bag", { mode = "puzzle_book" }, function(t)
  paste(t, GAP)
  t.equal({ state.try.puzzle.lines, #h.well().queue }, { 4, 7 })
end)

test("a fumen's quiz gives the hold and the queue", { mode = "practice" }, function(t)
  paste(t, QUIZ)
  local well = h.well()
  t.equal({ h.stack(), well.held, well.piece.name }, { { "###....###" }, "T", "I" })
  t.equal({ well.queue[1], well.queue[2], #well.queue }, { "O", "S", 7 })
end)

test(
  "the board is copied as a fumen, with the pieces in view",
  { mods = { "fumen" }, options = { previews = 2 } },
  function(t)
    h.begin(t, { "TT.......#" }, "ZOSIJ")
    h.play(t, "hold hard_drop copy_board")
    local page = fumen.decode(t.offered())[1]
    t.equal({ page.rows, page.comment }, { { "....OO....", "TT..OO...#" }, "#Q=[Z](S)IJ" })
  end
)

local function wide() rules.width = 12 end
test("a board too wide for a fumen is not copied", { mods = { "fumen" }, setup = wide }, function(t)
  t.press("copy_board")
  t.equal({ h.well().notice.lines[1], (t.offered()) }, { "Too large" })
end)
