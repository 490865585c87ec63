---@meta
-- For editors: the rules, state and events of Tetris. docs/tetris.md explains them.

---@class Rules
---@field width integer
---@field height integer
---@field hidden_rows integer
---@field wells integer
---@field pieces string|PieceInfo[]
---@field rotation string|Rotation
---@field dealer string|Dealer
---@field scoring string|Scoring
---@field extra_pieces PieceInfo[]
---@field deal_seed number|string|false
---@field gravity (fun(level: integer, well: Well): number|false)|number|false
---@field lines_per_level integer
---@field level fun(well: Well): number
---@field goal Goal|false
---@field top_out { enters_overlapping: boolean?, locks_overlapping: boolean?, locks_above: boolean? }
---@field countdown number
---@field first_wait number
---@field entry_delay number|fun(lock: LockedEvent): number
---@field clear_delay number|fun(lock: LockedEvent): number
---@field entry_drop boolean
---@field entry_turn boolean
---@field lock_delay number|false
---@field lock_resets integer
---@field drop_guard number
---@field ending_seconds number
---@field controls table<string, string|false>
---@field repeating table<string, boolean>
---@field auto_repeat { charges_in_delays: boolean?, charges_at_walls: boolean?, before_gravity: boolean? }
---@field soft_drop { locks: boolean?, carries_over: boolean?, delay: number|false?, alone: boolean? }
---@field spins boolean
---@field points Points
---@field attack Attack
---@field bots table<string, Strength>
---@field opponent string
---@field garbage_colour Colour
---@field effects boolean
---@field draw Layers
---@field sounds table<string, Sound>

---@class State
---@field wells Well[]
---@field colours Colour[] the colour, or its name, for each tag on the boards
---@field began integer? the tick when the countdown ended
---@field is_over boolean?
---@field is_finish_due boolean? the run was decided in this tick

-- Parts of the rules -------------------------------------------------------------------------------

---@class Goal
---@field label string
---@field left fun(well: Well): number the well wins when this comes down to 0
---@field timed boolean? wins are ranked by time

---@class Points
---@field lines number[]
---@field spin table<integer, number>
---@field mini table<integer, number>
---@field back_to_back number
---@field combo number
---@field all_clear number[]
---@field back_to_back_all_clear number
---@field soft_drop number
---@field hard_drop number

---@class Attack
---@field lines integer[]
---@field spin integer[]
---@field mini integer[]
---@field back_to_back integer
---@field combo table<integer, integer>
---@field all_clear integer

---@alias Strength { think: number, tap: number, lookahead: integer, breadth: integer, holds: boolean, greedy: boolean }
---@alias Layer fun(well: Well): any

---@class Layers
---@field background fun()
---@field well Layer
---@field stack Layer
---@field ghost Layer
---@field piece Layer
---@field previews Layer
---@field hud Layer
---@field overlay Layer
---@field cell fun(x: number, y: number, size: number, colour: Colour)
---@field joined_cell (fun(x: number, y: number, size: number, colour: Colour, cell: JoinedCell))|false

---@class PieceInfo
---@field name string
---@field rows string[] top first; a dot is empty
---@field colour Colour? a colour, or its name in the palette
---@field spins boolean? it is a T, whose spins count
---@field scale integer? how many cells wide each of its cells is

---@alias Kind { shape: Shape, colour: Colour, spins: boolean?, scale: integer }

---@class Extent
---@field left integer
---@field right integer
---@field bottom integer
---@field top integer
---@field width integer
---@field height integer
---@field box integer the width of the box

---@class Rotation
---@field turns fun(piece: PieceInfo): string[][] clockwise, from the one that it enters in
---@field entry fun(extent: Extent, width: integer, height: integer): integer, integer
---@field kicks (fun(piece: PieceInfo): table)? as `blocks.shape` takes them
---@field may_kick (fun(board: Board, piece: Placed, turn: integer): boolean)?
---@field half_turns boolean?
---@field random_turn boolean?
---@field full_spin_kick integer? the kick that makes any T-spin a full one

---@class Dealer
---@field deal fun(names: string[], memory: table, dice: Stream): string

---@class Scoring
---@field lock fun(lock: LockedEvent, well: Well, memory: table): number
---@field drop (fun(rows: integer, hard: boolean): number)?
---@field has_streaks boolean? combos and back-to-backs are worth showing

-- Parts of the state -------------------------------------------------------------------------------

---@class Placed: Place
---@field shape Shape
---@field name string?

---@class Piece: Placed
---@field name string
---@field tag integer
---@field spins boolean?
---@field from_hold boolean
---@field kick integer? if its last move was a turn, which kick that took, or 0
---@field lowest integer its lowest `y` so far
---@field landed integer? the tick when its lock delay began
---@field resets integer how often that has been restarted
---@field soft_rows integer
---@field held_rows integer
---@field presses integer of keys that shift or turn it
---@field start Place? where it entered

---@class Keys
---@field down table<string, string> the move of each action that is held
---@field direction integer -1 while left is held, 1 for right, or else 0
---@field charge number the ticks for which that has been held
---@field dropping boolean? a soft drop is held
---@field drop_due number? the tick of its next row, if `rules.soft_drop.delay` is set
---@field shifts integer[]? the directions pressed in this tick that are still to be made
---@field drops string[]? the same for soft and hard drops

---@class Well
---@field player integer
---@field is_bot boolean
---@field board Board
---@field height integer the rows that you can see
---@field view View
---@field piece Piece?
---@field queue string[]
---@field held string?
---@field incoming integer[] the rows of each attack that is waiting
---@field score number
---@field lines integer
---@field pieces integer
---@field level integer
---@field base_level integer what `rules.level` counts up from
---@field clears_in_a_row integer
---@field hard_clears_in_a_row integer
---@field best_combo integer
---@field sent integer
---@field faults integer
---@field result ("won"|"lost")?
---@field ended integer? the tick of that result
---@field is_timed boolean?
---@field has_set_queue boolean? its queue was arranged, so nothing is dealt
---@field keys Keys
---@field memory { dealer: table, scoring: table, bot: Plan }
---@field seed number|string
---@field rolls table<string, integer>
---@field deck string?
---@field entries integer
---@field entry_timer integer?
---@field fall_timer integer?
---@field pace number? the seconds a row that `fall_timer` was set for
---@field part_fallen number? how much of a row gravity has saved up, where it comes after the shifts
---@field fall_began integer? the tick when that was last set to 0
---@field hover_until integer
---@field guard_until integer
---@field last_hole integer?
---@field last_attacked integer? the player who got its last attack
---@field cell_origins Origins? see `well:piece_at`
---@field notice { lines: string[], born: integer }?
---@field collapse { rows: integer[], born: integer }?
---@field [string] any a mod may keep fields of its own here

---@alias Square { x: integer, y: integer }
---@alias Spin "spin"|"mini"
---@alias Pair [string, string|number]
---@alias PlayerEvent { player: integer, cancel: boolean? }
---@alias PieceEvent { player: integer, name: string, cancel: boolean? }
---@alias LevelEvent LevelUpEvent

-- Events: scripts/events writes all that follows from events.toml.
