-- Fumen, the text in which players share boards, such as "v115@9gF8DeF8DeF8DeF8NeAgH".
--
-- It is a list of pages, written as numbers in base 64 with the lowest digit first. A page has a field, as runs
-- of cells that differ alike from the page before; a piece, with some switches; and perhaps a comment.

local DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
local CELLS = ".ILOZTJS#" -- by number, from 0
local WIDTH, MOST_PAGES = 10, 200
local HEIGHTS = { ["115"] = 23, ["110"] = 21 } -- by version; one more row, below the floor, holds garbage
local UNCHANGED = 8
local TURNS = { [0] = 3, 2, 1, 4 }
local RISES, MIRRORS, HAS_COLOURS, HAS_COMMENT, STAYS_LOOSE = 1, 2, 4, 8, 16

-- The cells of each piece in each turn, as steps from the cell that the page names: x is right, and y up.
-- stylua: ignore
local SHAPES = {
  I = { "-1,0 0,0 1,0 2,0", "0,1 0,0 0,-1 0,-2" },
  O = { "0,0 1,0 0,-1 1,-1" },
  S = { "0,0 1,0 -1,-1 0,-1", "-1,1 -1,0 0,0 0,-1" },
  Z = { "-1,0 0,0 0,-1 1,-1", "1,1 0,0 1,0 0,-1" },
  T = { "-1,0 0,0 1,0 0,1", "0,1 0,0 0,-1 1,0", "-1,0 0,0 1,0 0,-1", "0,1 0,0 0,-1 -1,0" },
  L = { "-1,0 0,0 1,0 1,1", "0,1 0,0 0,-1 1,-1", "-1,0 0,0 1,0 -1,-1", "0,1 0,0 0,-1 -1,1" },
  J = { "-1,0 0,0 1,0 -1,1", "0,1 0,0 0,-1 1,1", "-1,0 0,0 1,0 1,-1", "0,1 0,0 0,-1 -1,-1" },
}

local fumen = { WIDTH = WIDTH, HEIGHT = HEIGHTS["115"] }

---@class Page
---@field rows string[] top first, from the highest that has a cell
---@field comment string
---@field step Step? the piece that locks on this page
---@field lines integer how many that clears

-- Reading --------------------------------------------------------------------------------------------

---@param text string
---@return string
local function unescaped(text)
  return (
    text:gsub("%%(u?)(%x%x)(%x?%x?)", function(is_wide, first, rest)
      local code = tonumber(is_wide == "u" and first .. rest or first, 16)
      local is_half_a_pair = code >= 0xd800 and code <= 0xdfff
      return (is_half_a_pair and "?" or utf8.char(code)) .. (is_wide == "u" and "" or rest)
    end)
  )
end

---@param take fun(digits: integer): integer
---@return string
local function read_comment(take)
  local length, letters = take(2), {}
  while #letters < length do
    local four = take(5)
    for _ = 1, 4 do
      letters[#letters + 1], four = string.char(32 + four % 96), four // 96
    end
  end
  return unescaped(table.concat(letters, "", 1, length))
end

---Changes the field as the page says, and gives how many more pages leave it alone.
---@param field integer[] its cells, from the top left
---@param take fun(digits: integer): integer
---@return integer
local function read_field(field, take)
  local done = 0
  while done < #field do
    local run = take(2)
    local change, count = run // #field - UNCHANGED, run % #field + 1
    if change == 0 and count == #field then return take(1) end
    for index = done + 1, done + count do
      field[index] = field[index] and field[index] + change or -1
      if field[index] < 0 or field[index] >= #CELLS then error("This fumen is damaged.", 0) end
    end
    done = done + count
  end
  return 0
end

---@param field integer[]
---@return string[]
local function rows_of(field)
  local rows = {}
  for first = 1, #field - WIDTH, WIDTH do
    local row = table
      .concat(field, "", first, first + WIDTH - 1)
      :gsub("%d", function(cell) return CELLS:sub(cell + 1, cell + 1) end)
    if rows[1] or row:find("[^.]") then table.insert(rows, row) end
  end
  return rows
end

---@param field integer[]
---@param number integer the piece's
---@param turn integer
---@param place integer its cell, from 0 at the top left
---@return Step
local function lock_piece(field, number, turn, place)
  local name, height = CELLS:sub(number + 1, number + 1), #field // WIDTH - 1
  local step = { name = name, turn = turn, column = WIDTH, row = height }
  for dx, dy in SHAPES[name][(turn - 1) % #SHAPES[name] + 1]:gmatch("(%S+),(%S+)") do
    local x, y = place % WIDTH + 1 + dx, height - place // WIDTH + dy
    if x < 1 or x > WIDTH or y < 1 or y > height then error("A piece of this fumen is off its board.", 0) end
    field[(height - y) * WIDTH + x], step.column, step.row = number, math.min(step.column, x), math.min(step.row, y)
  end
  return step
end

---Clears the full rows, lets the garbage rise, and mirrors the field, as the switches say.
---@param field integer[]
---@param switches integer
---@return integer lines
local function settle(field, switches)
  local size, lines = #field - WIDTH, 0
  for first = 1, size, WIDTH do
    if math.min(table.unpack(field, first, first + WIDTH - 1)) > 0 then
      lines = lines + 1
      for index = first + WIDTH - 1, 1, -1 do
        field[index] = field[index - WIDTH] or 0
      end
    end
  end
  for index = 1, switches & RISES ~= 0 and #field or 0 do
    field[index] = field[index + WIDTH] or 0
  end
  for first = 1, switches & MIRRORS ~= 0 and size or 0, WIDTH do
    for left = first, first + WIDTH // 2 - 1 do
      local right = 2 * first + WIDTH - 1 - left
      field[left], field[right] = field[right], field[left]
    end
  end
  return lines
end

---@param digits string
---@param height integer
---@return Page[]
local function read_pages(digits, height)
  local read = 0
  local function take(count)
    if read + count > #digits then error("This fumen is cut short.", 0) end
    local number = 0
    for place = read + count, read + 1, -1 do
      number = number * 64 + DIGITS:find(digits:sub(place, place), 1, true) - 1
    end
    read = read + count
    return number
  end

  local field, pages, repeats, comment = {}, {}, 0, ""
  for index = 1, (height + 1) * WIDTH do
    field[index] = 0
  end
  repeat
    repeats = repeats > 0 and repeats - 1 or read_field(field, take)
    local action = take(3)
    local number, turn, place, switches =
      action % 8, TURNS[action // 8 % 4], action // 32 % #field, action // 32 // #field
    comment = switches & HAS_COMMENT ~= 0 and read_comment(take) or comment
    local page = { rows = rows_of(field), comment = comment, lines = 0 }
    if switches & STAYS_LOOSE == 0 then
      page.step = number > 0 and lock_piece(field, number, turn, place) or nil
      page.lines = settle(field, switches)
    end
    table.insert(pages, page)
  until read == #digits or #pages == MOST_PAGES
  return pages
end

---Reads the first fumen in a text, which may be an address.
---@param text string
---@return Page[]? pages
---@return string? problem
function fumen.decode(text)
  local plain = text:gsub("%%(%x%x)", function(code) return string.char(tonumber(code, 16)) end)
  local version, digits = plain:match("[vmdVMD](%d%d%d)@([%w+/?%s]*)")
  if not version then return nil, "That is no fumen." end
  if not HEIGHTS[version] then return nil, ("A fumen of version %s is too old to read."):format(version) end
  -- One may be broken over several lines, or have other words after it.
  local is_read, pages = pcall(read_pages, (digits:match("^%s*(%S*)"):gsub("%?", "")), HEIGHTS[version])
  local is_whole, all_pages = pcall(read_pages, (digits:gsub("[%s?]", "")), HEIGHTS[version])
  if is_whole then return all_pages end
  if is_read then return pages end
  return nil, tostring(pages)
end

-- Writing --------------------------------------------------------------------------------------------

---One page, with these rows and this comment.
---@param rows string[] top first: up to 23, each of 10 cells
---@param comment string in ASCII
---@return string
function fumen.encode(rows, comment)
  local digits = {}
  local function put(number, count)
    for _ = 1, count do
      digits[#digits + 1], number = DIGITS:sub(number % 64 + 1, number % 64 + 1), number // 64
    end
  end

  local cells = ("."):rep((fumen.HEIGHT - #rows) * WIDTH) .. table.concat(rows) .. ("."):rep(WIDTH)
  local first = 1
  while first <= #cells do
    local cell = cells:sub(first, first)
    local after = cells:find("[^" .. cell .. "]", first) or #cells + 1
    put((CELLS:find(cell, 1, true) - 1 + UNCHANGED) * #cells + after - first - 1, 2)
    first = after
  end
  if #digits == 2 then put(0, 1) end -- a field with no change says how often it repeats

  put((HAS_COLOURS + (comment ~= "" and HAS_COMMENT or 0)) * #cells * 32, 3)
  local escaped = comment:gsub("[^%w@*_+./-]", function(letter) return ("%%%02X"):format(letter:byte()) end)
  if comment ~= "" then put(#escaped, 2) end
  for letters in escaped:gmatch("..?.?.?") do
    local four = 0
    for place = #letters, 1, -1 do
      four = four * 96 + letters:byte(place) - 32
    end
    put(four, 5)
  end

  -- A question mark after every 47 characters lets a browser break the line.
  local text = "v115@" .. table.concat(digits)
  return (text:gsub(("."):rep(47), "%0?"):gsub("%?$", ""))
end

return fumen
