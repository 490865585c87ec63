-- The rules of Tetris. Change one and save: a running game follows at once.
-- Times are in seconds. docs/tetris.md says more about each.

-- The well. A change to these four waits for the next run.
rules.width = 10
rules.height = 20 -- the rows that you can see
rules.hidden_rows = 20 -- room above them
rules.wells = 1 -- up to 4; the bot takes a well that has no player

-- Parts. Each is the name of a file in that folder, so a new file is a new choice.
-- A mod can bring a part of its own: rules.dealer = require("my_dealer").
rules.pieces = "tetrominoes" -- the shapes that fall, from pieces/
rules.rotation = "srs_180" -- how they turn and kick, from rotations/
rules.dealer = "bag7" -- the order in which they come, from dealers/
rules.scoring = "modern" -- what a lock is worth, from scorings/

-- More pieces to deal, such as { name = "corner", rows = { "#.", "##" }, colour = "green" }.
rules.extra_pieces = {}

-- A number or a word here deals the same pieces in every run.
rules.deal_seed = false

-- The seconds that a piece takes to fall one row; 0 is instant, and false is never. A plain number works too.
rules.gravity = function(level)
  if level >= 19 then return 0 end
  return (0.8 - 0.007 * (level - 1)) ^ (level - 1)
end

rules.lines_per_level = 10
rules.level = function(well) return well.base_level + well.lines // rules.lines_per_level end

-- What wins the run. modes/sprint.lua has an example.
rules.goal = false

-- With several wells, play goes on until one has won this many rounds.
rules.rounds_to_win = 1
rules.round_pause = 2.5 -- between the end of a round and the next countdown

-- What ends it.
rules.top_out = {
  enters_overlapping = true,
  locks_overlapping = true,
  locks_above = true, -- wholly above the rows that you can see
}

-- A new piece.
rules.countdown = 1.5 -- before the first one
rules.first_wait = 0 -- for which the first one hangs still, unless you drop it
rules.entry_delay = 0 -- between a lock and the next piece
rules.clear_delay = 0 -- added to that when lines were cleared
rules.entry_drop = true -- it falls one row as it enters
rules.entry_turn = false -- a turn key that is held turns it as it enters

-- Locking.
rules.lock_delay = 0.5 -- on the ground; with false, a piece locks when it next fails to fall
rules.lock_resets = 15 -- how often a move or a turn may restart that wait
rules.drop_guard = 0.15 -- after a piece locks by itself, a hard drop is ignored for this long
rules.ending_seconds = 1.5 -- between the end of play and the results

-- The move that each action makes. How fast keys repeat is an option, in the menu.
rules.controls = {
  left = "left",
  right = "right",
  soft_drop = "soft_drop",
  hard_drop = "hard_drop",
  rotate_cw = "rotate_cw",
  rotate_ccw = "rotate_ccw",
  rotate_180 = "rotate_180",
  hold = "hold",
}
rules.repeating = {} -- actions that repeat as left and right do, such as { rotate_cw = true }

rules.auto_repeat = {
  charges_in_delays = true, -- a held key gets ready to repeat while no piece is in play
  charges_at_walls = false, -- a press that is blocked gets it ready at once
  before_gravity = false, -- with true, each tick turns the piece, then shifts it, and only then lets it fall
}

rules.soft_drop = {
  locks = false, -- it locks a piece that is on the ground
  carries_over = true, -- with false, each piece needs a fresh press
  delay = false, -- or how long the key must be held before the first row, so that a tap does nothing
  alone = false, -- with true, it and left or right get in each other's way: held together, neither works
}

-- What the `modern` scoring gives. All but the drops are multiplied by the level.
rules.spins = true -- whether T-spins count
rules.points = {
  lines = { 100, 300, 500, 800, 1200 }, -- for 1, 2, 3... lines; more score as the last
  spin = { [0] = 400, 800, 1200, 1600 },
  mini = { [0] = 100, 200, 400 },
  back_to_back = 1.5, -- times as much, for one hard clear after another
  combo = 50, -- for each clear in a row after the first
  all_clear = { 800, 1200, 1800, 2000 },
  back_to_back_all_clear = 3200, -- in place of that, for four lines
  soft_drop = 1, -- a row
  hard_drop = 2,
}

-- The rows of garbage that a clear sends to another well.
rules.attack = {
  lines = { 0, 1, 2, 4 },
  spin = { 2, 4, 6 },
  mini = { 0, 1 },
  back_to_back = 1, -- more
  combo = { [0] = 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5 }, -- more
  all_clear = 10, -- in place of all that
}

-- The bot's strengths. It waits for `think` before each piece, and for `tap` between presses. It tries
-- `lookahead` more pieces after its best `breadth` places. A greedy one saves up for four lines.
-- One with `spins` builds T-spins too, and one with `finesse` wastes no press when it plays the demo.
rules.bots = {
  easy = { think = 0.9, tap = 0.2, lookahead = 0, breadth = 1, holds = false, greedy = false },
  normal = { think = 0.45, tap = 0.1, lookahead = 0, breadth = 1, holds = true, greedy = true },
  hard = { think = 0.15, tap = 0.05, lookahead = 1, breadth = 4, holds = true, greedy = true },
  expert = {
    think = 0,
    tap = 0.035,
    lookahead = 4,
    breadth = 8,
    holds = true,
    greedy = true,
    spins = true,
    finesse = true,
  },
  demo = { think = 0.1, tap = 0.05, lookahead = 1, breadth = 4, holds = true, greedy = true },
}
rules.opponent = "normal" -- the strength that plays a well with no player

-- The look.
rules.palette = require("lib.palette")
rules.garbage_colour = "#6b7399"
rules.effects = true -- flashes, trails and floating points

-- The figures beside the well, by label, with the most important first. Those that mods add are shown too.
rules.figures_to_draw = { large = { "Score", "Level", "Lines" }, small = { "Time", "Pieces/s" } }

-- The layers of the picture, from the back. A mod may replace any of them.
local field, panels = require("draw.field"), require("draw.panels")
rules.draw = {
  background = require("draw.skyline"),
  well = field.well,
  stack = field.stack,
  ghost = field.ghost,
  piece = field.piece,
  previews = panels.previews,
  hud = panels.hud,
  overlay = require("draw.callouts").overlay,
  cell = field.cell, -- the stack, the piece and the previews are made of these
  joined_cell = false, -- or a function in place of that, which is also told of the cell's neighbours
  plate = require("draw.paint").glass, -- the box behind the previews and the figures
  tint = field.tint, -- gives the colour of a well's walls and glow
}
