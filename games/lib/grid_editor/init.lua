-- An editor for any game whose levels are grids. docs/levels.md shows how to use it.

local commands = require("lib.grid_editor.commands")
local controls = require("lib.grid_editor.controls")
local draw = require("lib.grid_editor.draw")
local edits = require("lib.grid_editor.edits")
local fields = require("lib.grid_editor.fields")
local menu = require("lib.menu")

local grid_editor = {}

local MOST_FIELDS = 6

---@class GridLevel
---@field rows string[] top first, with one character for each cell
---@field [string] any other layers, and whatever else the game keeps

---@class Brush
---@field id string the character that it paints
---@field name string
---@field layer string? where the level keeps its rows, if they lie over `rows`
---@field single (boolean|string)? a level has only one; brushes with the same word here share that one

---@class CellPlace
---@field layer string
---@field level GridLevel? these three are missing where the cell stands for a brush
---@field column integer?
---@field row integer?

---@class GridEditorInfo
---@field title string
---@field brushes Brush[]
---@field new_level fun(): GridLevel
---@field draw_cell fun(id: string, x: number, y: number, width: number, height: number, place: CellPlace)
---@field try fun(level: any, index: integer) starts playing a copy of the level
---@field write fun(levels: any[]): string the text of the file
---@field folder string? "levels" unless given
---@field ending string? ".txt" unless given
---@field mode string? the mode in which a friend plays the file
---@field empty string? "." unless given
---@field aspect number? a cell's width over its height: 1 unless given
---@field fields GridField[]? up to 6
---@field check (fun(level: any): string?)? says why a level can't be played
---@field draw_ground fun(x: number, y: number, width: number, height: number, level: any)?
---@field stop fun()? a try is over
---@field done fun()? with this there is a button "Done", which closes the editor

---@class GridEditorSpec: GridEditorInfo
---@field folder string
---@field ending string
---@field empty string
---@field aspect number
---@field fields GridField[]
---@field layers string[]

---@alias GridEditorStep { levels: GridLevel[], index: integer }
---@alias GridEditorStroke { action: string, is_erasing: boolean, first: Spot, last: Spot, level: GridLevel }

---@class GridEditorState
---@field levels GridLevel[]
---@field index integer the level that is shown
---@field name string the file's, without its folder and ending
---@field saved GridLevel[] the levels as the file has them
---@field offered { file: string, levels: GridLevel[] }?
---@field undos GridEditorStep[]
---@field redos GridEditorStep[]
---@field gesture string? what made the last edit
---@field brush integer
---@field tool "pen"|"box"|"fill"|"erase"
---@field is_mirrored boolean?
---@field column integer
---@field row integer
---@field widget integer? the cursor is on this, and not on the grid
---@field stroke GridEditorStroke?
---@field typing integer? the field that is being typed in
---@field message string?
---@field is_good_news boolean?
---@field is_trying boolean?
---@field shown_at integer

---@class State
---@field grid_editor GridEditorState? kept by `lib.grid_editor`, while it is open

local REQUIRED = { "title", "brushes", "new_level", "draw_cell", "try", "write" }

---Checks what the game has said, and fills in the rest. A mistake is blamed on the game's line.
---@param info GridEditorInfo
---@return GridEditorSpec
local function complete(info)
  for _, key in ipairs(REQUIRED) do
    if info[key] == nil then error(("grid_editor.new: %s is missing"):format(key), 3) end
  end
  if #info.brushes == 0 then error("grid_editor.new: there must be a brush", 3) end
  if #(info.fields or {}) > MOST_FIELDS then error("grid_editor.new: there is room for only 6 fields", 3) end
  local spec = { folder = "levels", ending = ".txt", empty = ".", aspect = 1 }
  for key, value in pairs(info) do
    spec[key] = value
  end
  spec.fields, spec.layers = { fields.FILE, table.unpack(info.fields or {}) }, { "rows" }
  local is_known = { rows = true }
  for _, brush in ipairs(info.brushes) do
    if #brush.id ~= 1 then error(("grid_editor.new: the id %q must be one ASCII character"):format(brush.id), 3) end
    local layer = brush.layer or "rows"
    if not is_known[layer] then table.insert(spec.layers, layer) end
    is_known[layer] = true
  end
  return spec
end

---@param spec GridEditorSpec
local function add_handlers(spec)
  on("tick", function()
    local editor = state.grid_editor
    if not editor then return end
    -- An edit to the game's scripts may have taken the brush away.
    editor.brush = math.min(editor.brush, #spec.brushes)
    if editor.is_trying then return controls.try(spec, editor) end
    input.pointing()
    -- The press that brought the editor up must not paint in it.
    if editor.shown_at < run.tick then controls.edit(spec, editor) end
  end, menu.ORDER)

  on("input.text", function(e)
    local editor = state.grid_editor
    if editor and editor.typing then fields.type(spec, editor, spec.fields[editor.typing], e) end
  end)

  on("assets.saved", function(e)
    if state.grid_editor then commands.note_saved(state.grid_editor, e.file) end
  end)

  on("draw", function()
    local editor = state.grid_editor
    if not editor then return end
    if editor.is_trying then return draw.tag() end
    draw.editor(spec, editor)
  end, menu.ORDER)
end

---Makes the game's editor. Call it once, while loading.
---@param info GridEditorInfo
---@return GridEditor
function grid_editor.new(info)
  local spec = complete(info)
  add_handlers(spec)

  ---@class GridEditor
  local made = {}

  ---Opens it on copies of these levels, or else on a new one.
  ---@param levels GridLevel[]?
  ---@param name string? the file's, without its folder and ending: "mine" unless given
  ---@param index integer? the level to show
  function made.open(levels, name, index)
    local copies = {}
    for place, level in ipairs(levels and levels[1] and levels or { spec.new_level() }) do
      copies[place] = edits.fitted(spec, level)
    end
    state.grid_editor = {
      levels = copies,
      saved = copies,
      index = 1,
      name = fields.FILE.filter(name or "mine"),
      undos = {},
      redos = {},
      brush = 1,
      tool = "pen",
      column = (#copies[1].rows[1] + 1) // 2,
      row = (#copies[1].rows + 1) // 2,
      shown_at = run.tick,
    }
    edits.show(state.grid_editor, index or 1)
  end

  ---Whether it has the screen and the keys. The game should then stand still.
  ---@return boolean
  function made.is_editing() return state.grid_editor ~= nil and not state.grid_editor.is_trying end

  ---@return boolean
  function made.is_trying() return state.grid_editor ~= nil and state.grid_editor.is_trying == true end

  ---Ends a try, as when the level is won or lost.
  ---@param message string?
  function made.come_back(message)
    if made.is_trying() then commands.come_back(spec, state.grid_editor, message) end
  end

  return made
end

return grid_editor
