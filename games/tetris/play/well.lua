-- A well is all that belongs to one player. Modes and mods may call its methods.

local View = require("draw.view")
local describe = require("draw.describe")
local hud = require("lib.hud")
local motion = require("play.motion")
local origins = require("play.origins")

local MOST_ROWS = 64

---@class Well
local Well = class("Well")

---@param player integer
---@param count integer how many wells share the screen
---@return Well
function Well.new(player, count)
  local width, height = math.floor(rules.width), math.floor(rules.height)
  return setmetatable({
    player = player,
    is_bot = player > run.players,
    board = blocks.board(width, math.min(height + rules.hidden_rows, MOST_ROWS)),
    height = height,
    view = View.new(width, height, player, count),
    seed = rules.deal_seed or run.seed,
    rolls = {},
    queue = {},
    incoming = {},
    score = 0,
    lines = 0,
    pieces = 0,
    level = options.start_level,
    base_level = options.start_level,
    clears_in_a_row = 0,
    hard_clears_in_a_row = 0,
    best_combo = 0,
    sent = 0,
    faults = 0,
    key_presses = 0,
    rounds_won = 0,
    earlier_seconds = 0,
    entries = 0,
    hover_until = 0,
    guard_until = 0,
    keys = { down = {}, direction = 0, charge = 0 },
    memory = { dealer = {}, scoring = {}, bot = {} },
    look_memory = {},
    mode_memory = {},
  }, Well)
end

---Gives it another size, and an empty board.
---@param width integer
---@param height integer
function Well:resize(width, height)
  self.board, self.piece = blocks.board(width, math.min(height + rules.hidden_rows, MOST_ROWS)), nil
  self.height, self.view, self.cell_origins = height, View.new(width, height, self.player, #state.wells), nil
end

---Empties it for another round. Its totals stay, and so do the fields that mods keep in it.
---@param round integer
function Well:start_round(round)
  self.earlier_seconds = self:seconds()
  self.result, self.ended, self.notice, self.collapse = nil, nil, nil, nil
  self.board, self.cell_origins = blocks.board(self.board.width, self.board.height), nil
  self.queue, self.held, self.has_set_queue, self.incoming, self.last_hole = {}, nil, nil, {}, nil
  self.clears_in_a_row, self.hard_clears_in_a_row = 0, 0
  self.seed, self.rolls = ("%s round %d"):format(rules.deal_seed or run.seed, round), {}
  self.memory.dealer, self.memory.scoring, self.memory.bot = {}, {}, {}
end

---The options as its player has them. Handling is personal, so each player may have their own.
---@return table<string, any>
function Well:options()
  if self.player == 1 or self.player > run.players then return options end
  return run.options(self.player)
end

---The highest row with a cell in it.
---@return integer
function Well:stack_height() return math.max(table.unpack(self.board:heights())) end

---The rows of garbage that are waiting to rise.
---@return integer
function Well:rows_waiting()
  local rows = 0
  for _, lines in ipairs(self.incoming) do
    rows = rows + lines
  end
  return rows
end

---Whether the falling piece would fit if it were moved by this much.
---@param dx integer
---@param dy integer
---@return boolean
function Well:fits(dx, dy)
  local piece = self.piece
  return piece ~= nil and self.board:fits(piece.shape, piece.turn, piece.x + dx, piece.y + dy)
end

---Where the falling piece would come to rest, if there is one.
---@return Placed?
function Well:landing() return self.piece and motion.dropped(self.board, self.piece) end

---The columns and rows that a piece covers: the falling one, unless another is given. A place with no
---shape, as `board:placements` gives, is a place of the falling piece.
---@param placed (Placed|Place)?
---@return { x: integer, y: integer }[]
function Well:cells(placed)
  placed = placed or self.piece
  local shape = placed and (placed --[[@as Placed]]).shape or self.piece and self.piece.shape
  if not (placed and shape) then return {} end
  local cells = shape:cells(placed.turn)
  for _, cell in ipairs(cells) do
    cell.x, cell.y = cell.x + placed.x, cell.y + placed.y
  end
  return cells
end

---The piece that a cell of the stack came from: the first to lock is number 1. Garbage gives nil.
---@param x integer
---@param y integer
---@return integer? number
---@return string? name
function Well:piece_at(x, y) return origins.at(self, x, y) end

local BONDS = { pieces = "tag", lumps = "touch", cells = "none" }

---Lets whatever hangs in the air fall.
---@param what "pieces"|"lumps"|"cells" what stays together: the rest of a piece, all that touches, or nothing
---@return { x: integer, y: integer, to: integer }[] falls each cell that fell, with its new row
function Well:let_fall(what)
  if not BONDS[what] then error(('well:let_fall takes "pieces", "lumps" or "cells", not %s'):format(what), 2) end
  local falls = origins.settle(self, BONDS[what])
  self:lift_piece()
  return falls
end

---Lifts the falling piece clear of a stack that has moved into it, if there is room above.
function Well:lift_piece()
  for rows = 0, self.board.height do
    if self:fits(0, rows) then
      self.piece.y, self.piece.lowest = self.piece.y + rows, self.piece.lowest + rows
      return
    end
  end
end

---Dice for one decision. Every well gets the same ones for its first, second, third... so a duel is fair.
---@param purpose string such as "deal" or "garbage"
---@return Stream
function Well:dice(purpose)
  self.rolls[purpose] = (self.rolls[purpose] or 0) + 1
  return random(purpose):seed(("%s %d"):format(self.seed, self.rolls[purpose]))
end

---How long this well has been in play in this round.
---@return number
function Well:round_seconds()
  if not state.began then return 0 end
  return math.max(0, (self.ended or run.tick) - (state.match_round_began or state.began)) / run.ticks_per_second
end

---The same for all the rounds.
---@return number
function Well:seconds() return self.earlier_seconds + self:round_seconds() end

---The rows of garbage that it has sent, for each minute of play.
---@return number
function Well:attack_a_minute() return self:seconds() > 0 and 60 * self.sent / self:seconds() or 0 end

---@return number
function Well:pieces_a_second() return self:seconds() > 0 and self.pieces / self:seconds() or 0 end

---The rows and keys to show, for a mod that draws its own.
---@return Status
function Well:ask_status() return describe.as_rows(self) end

---The same in an older form.
---@return DescribeEvent
function Well:describe() return describe.as_pairs(self) end

---The tag that the board keeps for cells of this colour. Garbage has the tag 1.
---@param colour Colour a colour, or its name in the palette
---@return integer
function Well:tag(colour)
  for tag, known in ipairs(state.colours) do
    if known == colour then return tag end
  end
  table.insert(state.colours, colour)
  return #state.colours
end

---The colour in which to draw cells with this tag.
---@param tag integer
---@return Colour
function Well:colour(tag) return hud.colour(tag > 1 and state.colours[tag] or rules.garbage_colour) end

return Well
