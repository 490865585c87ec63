local bonuses = require("play.bonuses")
local level_file = require("play.level_file")

local EMPTY = ".............."

-- "Level:" is line 1, the bricks are lines 5 to 22, "Bonus:" is line 23, and the last is line 41.
local function lines()
  local list = { "Level:", "Author", "Title", "Bricks:" }
  for line = 5, 41 do
    list[line] = EMPTY
  end
  list[5], list[23], list[24] = "#d..........Ev", "Bonus:", ".+..0........."
  return list
end

local function parse(text, warn)
  return level_file.parse(text, "levels/mine", function(letter) return rules.bricks[letter] end, bonuses.name_of, warn)
end

local function with(changes)
  local list = lines()
  for line, text in pairs(changes) do
    list[line] = text
  end
  return table.concat(list, "\n") .. "\n"
end

local CLEAN = with {}

test("a level has an author, a title and two grids", function(t)
  local levels = parse(CLEAN .. with { [3] = "Second" })
  local level = levels[1]
  t.equal({ #levels, level.author, level.title, levels[2].title }, { 2, "Author", "Title", "Second" })
  t.equal(
    { #level.bricks, level.bricks[1], #level.bonuses, level.bonuses[1] },
    { 18, "#d..........Ev", 18, ".+..0........." }
  )
end)

local SAME = {
  ["a version"] = "Version: 1.00\n" .. CLEAN,
  CRLF = CLEAN:gsub("\n", "\r\n"),
  ["CR alone"] = CLEAN:gsub("\n", "\r"),
  ["blank lines around it"] = "\n\n" .. CLEAN .. "\n \n\n",
  ["a blank line after each"] = CLEAN:gsub("\n", "\n\n"),
  ["trailing spaces"] = CLEAN:gsub("\n", " \t\n"),
  ["indented lines"] = CLEAN:gsub("\n", "\n    "),
  ["no last line end"] = CLEAN:sub(1, -2),
  ["headings in other case"] = with { [1] = "LEVEL:", [4] = "bricks:" },
  ["a 15th character"] = with { [5] = "#d..........EvQ" },
}
for name, text in pairs(SAME) do
  test("a set reads the same with " .. name, function(t)
    t.equal(parse(text), parse(CLEAN))
    t.equal(level_file.count(text), 1)
  end)
end

test("the author or the title may be empty, or in any script", function(t)
  for _, case in ipairs { { "", "Title" }, { "Author", "" }, { "", "" }, { "Ren\u{FFFD}", "# Süß" } } do
    local level = parse(with { [2] = case[1], [3] = case[2] })[1]
    t.equal({ level.author, level.title }, case)
  end
end)

-- The warning, and then the line, what is written there, and what it means.
local STRANGERS = {
  ['8: "Q" in column 3 is no kind of brick'] = { 8, "..QdQ.........", "...d.........." },
  ['9: "é" in column 1 is no kind of brick'] = { 9, "éd............", ".d............" },
  ['30: "%" in column 14 is no kind of bonus'] = { 30, "+............%", "+............." },
  ['6: " " in column 1 is no kind of brick'] = { 6, "  d d         ", "..d.d........." },
  ['7: " " in column 1 is no kind of brick'] = { 7, "              ", EMPTY },
  ['10: " " in column 1 is no kind of brick'] = { 10, " d...........ef", ".d...........e" },
  ['41: " " in column 2 is no kind of bonus'] = { 41, "b                 ", "b............." },
}
for message, case in pairs(STRANGERS) do
  test("an empty cell and one warning: " .. message, function(t)
    local line, written, meant = table.unpack(case)
    local warnings = {}
    local levels = parse(with { [line] = written }, function(warning) table.insert(warnings, warning) end)
    t.equal(levels, parse(with { [line] = meant }))
    t.equal(warnings, { "levels/mine:" .. message .. ", so its cell is empty" })
  end)
end

local DAMAGED = {
  ['1: the file ends where "Level:" should be'] = "",
  ['1: expected "Level:", found "Hello"'] = with { [1] = "Hello" },
  ['3: "Level:" needs two lines after it'] = CLEAN:gsub("Author\n", ""),
  ['4: expected "Bricks:", found "Brick"'] = with { [4] = "Brick" },
  ["6: a row needs 14 characters, and this has 3"] = with { [6] = "ddd" },
  ["7: a row needs 14 characters, and this has 16"] = with { [7] = EMPTY .. ".." },
  ["23: the brick grid ends after 17 of its 18 rows"] = with { [22] = "" },
  ["41: the bonus grid ends after 17 of its 18 rows"] = with { [41] = "" },
  ['42: expected "Level:", found "' .. EMPTY] = CLEAN .. EMPTY,
}
for message, text in pairs(DAMAGED) do
  test("a damaged set: " .. message, function(t)
    local is_sound, problem = pcall(parse, text)
    local expected = "levels/mine:" .. message
    t.equal(is_sound, false)
    t.equal(problem:sub(1, #expected), expected)
  end)
end
