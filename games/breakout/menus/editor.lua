-- The level editor: `lib.grid_editor`, with Breakout's bricks, creatures and bonuses as its brushes.

local attempts = require("menus.attempts")
local bonuses = require("play.bonuses")
local draw_creature = require("creatures.draw").creature
local drops = require("draw.drops")
local figures = require("draw.figures")
local grid_editor = require("lib.grid_editor")
local hud = require("lib.hud")
local level_file = require("play.level_file")
local set_files = require("menus.set_files")
local sprite = require("art.sprite")

local editor = {}

local SWATCH = 16 -- a cell that is drawn narrower than this is a brush

-- stylua: ignore
local BRICK_NAMES = {
  { "d", "Red" }, { "e", "Orange" }, { "h", "Yellow" }, { "f", "Green" }, { "K", "Cyan" }, { "g", "Blue" },
  { "i", "Purple" }, { "j", "White" }, { "k", "Charcoal" }, { "a", "Stone, 1 hit" }, { "b", "Stone, 2 hits" },
  { "c", "Stone, 3 hits" }, { "x", "Heals, 1 hit" }, { "y", "Heals, 2 hits" }, { "z", "Heals, 3 hits" },
  { "v", "Invisible" }, { "*", "Explodes" }, { "!", "Grows" }, { "#", "Needs energy" }, { "@", "Scatters" },
  { "E", "Never breaks" },
}
local TWINS = "FGHIJ" -- these are the same as other bricks

---@type Brush[]
local brushes = { { id = "d", name = "" }, { id = "+", name = "", layer = "bonuses" } }

-- By now the mods have added their own bricks and bonuses.
on("setup", function()
  local listed = TWINS
  brushes[1], brushes[2] = nil, nil
  for _, entry in ipairs(BRICK_NAMES) do
    if rules.bricks[entry[1]] then table.insert(brushes, { id = entry[1], name = entry[2] }) end
    listed = listed .. entry[1]
  end
  for letter, kind in pairs(rules.bricks) do
    local name = kind.creature and rules.creatures[kind.creature].title or "Brick " .. letter
    if not listed:find(letter, 1, true) then table.insert(brushes, { id = letter, name = name }) end
  end
  for _, is_good in ipairs { true, false } do
    for name, kind in pairs(rules.bonuses) do
      local brush = { id = kind.letter, name = figures.label(name), layer = "bonuses" }
      if kind.letter and (kind.good == true) == is_good then table.insert(brushes, brush) end
    end
  end
end, math.huge)

local function draw_letter(letter, x, y, width, height)
  gfx.text(letter, x + width / 2, y + height / 2 - 6, rules.palette.text, { align = "center" })
end

local function draw_bonus(letter, x, y, width, height)
  local name = bonuses.name_of(letter)
  local picture = name and drops.picture_of(name, rules.bonuses[name])
  if not picture then return draw_letter(letter, x, y, width, height) end
  if rules.bonuses[name].good == false then gfx.rect(x + width // 2 - 8, y + height // 2 - 8, 16, 16, "#c22e3c90") end
  sprite.draw(picture, x + width / 2, y + height / 2)
end

local MARKS = { ["<"] = "←", [">"] = "→", o = "o", ["="] = "↔" }

---@param place CellPlace
local function draw_cell(letter, x, y, width, height, place)
  if place.layer == "bonuses" then return draw_bonus(letter, x, y, width, height) end
  local kind = rules.bricks[letter]
  if not kind then return draw_letter(letter, x, y, width, height) end
  if width < SWATCH then
    x, y, width, height = x + (width - SWATCH) // 2, y + (height - 12) // 2, SWATCH, 12
  end
  local creature = kind.creature and rules.creatures[kind.creature]
  if not creature then
    local colour = gfx.fade(hud.colour(kind.colour), kind.hidden and 0.35 or 1)
    return rules.draw.brick({ kind = letter, hits = kind.hits or 1, column = 0, row = 0 }, x, y, width, height, colour)
  end
  local size = creature.pictures and place.level and creature.width * 2 / 3 or width
  draw_creature(creature, x + (width - size) / 2, y, size, height, "#2a93a8")
  if MARKS[letter] then draw_letter(MARKS[letter], x, y, width, height) end
end

---The editor keeps a level's bricks in `rows`.
---@param level GridLevel
---@return Level
local function from_grid(level)
  return { title = level.title or "", author = level.author or "", bricks = level.rows, bonuses = level.bonuses }
end

---@param level GridLevel
---@return string?
local function problem_with(level)
  if level_file.is_heading(level.title or "") or level_file.is_heading(level.author or "") then
    return 'A title or an author can\'t be "Level:", "Bricks:" or "Bonus:".'
  end
end

---@param levels GridLevel[]
---@return string
local function write(levels)
  local set = {}
  for index, level in ipairs(levels) do
    set[index] = from_grid(level)
  end
  return level_file.write(set)
end

---@return GridLevel
local function new_level()
  local rows = {}
  for row = 1, level_file.ROWS do
    rows[row] = ("."):rep(level_file.COLUMNS)
  end
  return { title = "Untitled", author = "", rows = rows }
end

---@param level GridLevel
---@param index integer
local function try(level, index) attempts.start(set_files.challenge(from_grid(level), index)) end

---@param attempt Attempt
---@return string
local function verdict(attempt)
  if not attempt.result then return "Out of lives." end
  if attempt.is_empty then return "There is nothing to break yet." end
  return ("Cleared in %s, for %s points."):format(hud.clock(attempt.ticks // run.ticks_per_second), state.score)
end

---Makes the editor. Call it once, while loading.
---@param done fun() runs when the player leaves it
---@return { open: fun(levels: Level[], name: string, index: integer?), come_back: fun(), is_trying: fun(): boolean }
function editor.new(done)
  local grid = grid_editor.new {
    title = "Level editor",
    brushes = brushes,
    fields = { { key = "title", label = "Title" }, { key = "author", label = "Author" } },
    aspect = 2,
    ending = "",
    mode = "sets",
    new_level = new_level,
    draw_cell = draw_cell,
    draw_ground = function(x, y, width, height) hud.glow(x, y, width, height, "blue") end,
    check = problem_with,
    write = write,
    try = try,
    stop = function() attempts.stop("reef") end,
    done = done,
  }

  on("tick", function()
    if grid.is_trying() and state.attempt and state.attempt.ended_at then grid.come_back(verdict(state.attempt)) end
  end, 501)

  local function open(levels, name, index)
    local grids = {}
    for place, level in ipairs(levels) do
      grids[place] = { title = level.title, author = level.author, rows = level.bricks, bonuses = level.bonuses }
    end
    attempts.stop("reef")
    grid.open(grids, name, index)
  end

  return { open = open, come_back = grid.come_back, is_trying = grid.is_trying }
end

return editor
