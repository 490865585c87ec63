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
---@field rounds_to_win integer
---@field round_pause number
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
---@field figures_to_draw { large: string[], small: string[] }
---@field draw Layers
---@field sounds table<string, Sound>

---@class State
---@field wells Well[]
---@field colours Colour[] the colour, or its name, for each tag on the boards
---@field began integer? the tick when the countdown ended
---@field match_round integer
---@field match_round_began integer? the same tick for any round but the first; in its countdown, that is still to come
---@field is_between_rounds boolean?
---@field is_last_round boolean? a mod has decided the match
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

---@class Strength
---@field think number
---@field tap number
---@field lookahead integer
---@field breadth integer
---@field holds boolean
---@field greedy boolean
---@field spins boolean?
---@field finesse boolean?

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
---@field plate (fun(x: number, y: number, width: number, height: number))?
---@field tint (fun(well: Well): Colour)?

---@class PieceInfo
---@field name string
---@field rows string[] top first; a dot is empty
---@field colour Colour? a colour, or its name in the palette
---@field spins boolean? it is a T, whose spins count
---@field scale integer? how many cells wide each of its cells is

---@class Kind
---@field shape Shape
---@field extents Extent[] for each turn
---@field cells Square[][] the same
---@field colour Colour
---@field spins boolean?
---@field scale integer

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
---@field cut_until number? the tick before which that does not repeat
---@field dropping boolean? a soft drop is held
---@field drop_due number? the tick of its next row, if `rules.soft_drop.delay` is set
---@field shifts integer[]? the directions pressed in this tick that are still to be made
---@field drops string[]? the same for soft and hard drops

---When each thing that draw/ shows began.
---@class LookMemory
---@field thud { born: integer, pixels: integer }?
---@field flare Flare?
---@field last_lock { born: integer, cells: Square[] }?
---@field party_began integer? the tick of its last all clear
---@field learnt_keys integer? the tick when the key help began to fade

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
---@field key_presses integer of any key that makes a move
---@field rounds_won integer
---@field earlier_seconds number the time that it played in the rounds before this one
---@field result ("won"|"lost")?
---@field ended integer? the tick of that result
---@field is_timed boolean?
---@field advised_place Placed? where a mode wants the next piece to go; the bot and the hints follow it
---@field has_set_queue boolean? its queue was arranged, so nothing is dealt
---@field keys Keys
---@field memory { dealer: table, scoring: table, bot: Plan }
---@field look_memory LookMemory
---@field mode_memory table what a mode counts for its figures, such as splits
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
---@field notice { lines: string[], born: integer, colour: string?, is_large: boolean? }?
---@field has_no_hold boolean? the hold is not drawn
---@field collapse { rows: integer[], born: integer }?
---@field [string] any a mod may keep fields of its own here

---@alias Square { x: integer, y: integer }
---@alias Spin "spin"|"mini"
---@alias Pair [string, string|number]
---@alias PlayerEvent { player: integer, cancel: boolean? }
---@alias PieceEvent { player: integer, name: string, cancel: boolean? }
---@alias LevelEvent LevelUpEvent

-- Events: scripts/events writes all that follows from events.toml.

---@class DealEvent
---@field name string
---@field player integer
---@field cancel boolean?

---@class EnterEvent
---@field turn integer
---@field x integer
---@field y integer
---@field player integer
---@field name string
---@field cancel boolean?

---@class ShiftEvent
---@field dx integer
---@field player integer
---@field cancel boolean?

---@class TurnEvent
---@field turn integer
---@field x integer
---@field y integer
---@field player integer
---@field steps integer
---@field kick integer
---@field cancel boolean?

---@class DropEvent
---@field player integer
---@field hard boolean
---@field cancel boolean?

---@class HoldEvent
---@field player integer
---@field name string
---@field cancel boolean?

---@class JudgeEvent
---@field spin Spin?
---@field title string?
---@field hard boolean
---@field back_to_back boolean
---@field player integer
---@field name string
---@field cells Square[]
---@field lines integer
---@field all_clear boolean
---@field kick integer?
---@field wedged boolean

---@class StatusEvent
---@field rows StatusRow[]
---@field keys KeyHelp[]
---@field player integer

---@class DescribeEvent
---@field figures Pair[]
---@field stats Pair[]
---@field keys KeyHelp[]
---@field player integer

---@class NextPieceEvent
---@field player integer
---@field cancel boolean?

---@class MoveEvent
---@field move string
---@field player integer
---@field cancel boolean?

---@class FallEvent
---@field player integer
---@field cancel boolean?

---@class LockEvent
---@field player integer
---@field cancel boolean?

---@class ClearEvent
---@field rows integer[]
---@field player integer
---@field cancel boolean?

---@class ScoreEvent
---@field points number
---@field player integer
---@field lock LockedEvent?
---@field cancel boolean?

---@class AttackEvent
---@field lines integer
---@field player integer
---@field target integer?
---@field cancel boolean?

---@class GarbageEvent
---@field player integer
---@field lines integer?
---@field hole integer?
---@field cancel boolean?

---@class ArrangeEvent
---@field player integer
---@field rows string[]?
---@field queue string[]?
---@field cancel boolean?

---@class AdviseEvent
---@field player integer
---@field place Placed?
---@field cancel boolean?

---@class AnnounceEvent
---@field text string
---@field player integer
---@field detail string?
---@field cancel boolean?

---@class WinEvent
---@field player integer
---@field timed boolean?
---@field cancel boolean?

---@class LoseEvent
---@field player integer
---@field cancel boolean?

---@class NextMatchRoundEvent
---@field cancel boolean?

---@class FinishEvent
---@field won boolean?
---@field winner integer?
---@field time number?
---@field stats table?
---@field players table?
---@field delay number?

---@class CountdownOverEvent

---@class GoEvent

---@class EnteredEvent
---@field player integer
---@field name string

---@class DroppedEvent
---@field player integer
---@field rows integer
---@field hard boolean

---@class PlacedEvent
---@field player integer
---@field name string
---@field cells Square[]
---@field piece Piece

---@class LockedEvent
---@field title string?
---@field player integer
---@field name string
---@field cells Square[]
---@field row integer
---@field lines integer
---@field level integer
---@field spin Spin?
---@field combo integer
---@field back_to_back boolean
---@field all_clear boolean
---@field points integer
---@field faults integer
---@field soft_rows integer
---@field held_rows integer

---@class LevelUpEvent
---@field player integer
---@field level integer

---@param event string
---@param handler function
---@param order number?
---@overload fun(event: "deal", handler: fun(e: DealEvent), order: number?)
---@overload fun(event: "enter", handler: fun(e: EnterEvent), order: number?)
---@overload fun(event: "shift", handler: fun(e: ShiftEvent), order: number?)
---@overload fun(event: "turn", handler: fun(e: TurnEvent), order: number?)
---@overload fun(event: "drop", handler: fun(e: DropEvent), order: number?)
---@overload fun(event: "hold", handler: fun(e: HoldEvent), order: number?)
---@overload fun(event: "judge", handler: fun(e: JudgeEvent), order: number?)
---@overload fun(event: "status", handler: fun(e: StatusEvent), order: number?)
---@overload fun(event: "describe", handler: fun(e: DescribeEvent), order: number?)
---@overload fun(event: "next_piece", handler: fun(e: NextPieceEvent), order: number?)
---@overload fun(event: "move", handler: fun(e: MoveEvent), order: number?)
---@overload fun(event: "fall", handler: fun(e: FallEvent), order: number?)
---@overload fun(event: "lock", handler: fun(e: LockEvent), order: number?)
---@overload fun(event: "clear", handler: fun(e: ClearEvent), order: number?)
---@overload fun(event: "score", handler: fun(e: ScoreEvent), order: number?)
---@overload fun(event: "attack", handler: fun(e: AttackEvent), order: number?)
---@overload fun(event: "garbage", handler: fun(e: GarbageEvent), order: number?)
---@overload fun(event: "arrange", handler: fun(e: ArrangeEvent), order: number?)
---@overload fun(event: "advise", handler: fun(e: AdviseEvent), order: number?)
---@overload fun(event: "announce", handler: fun(e: AnnounceEvent), order: number?)
---@overload fun(event: "win", handler: fun(e: WinEvent), order: number?)
---@overload fun(event: "lose", handler: fun(e: LoseEvent), order: number?)
---@overload fun(event: "next_match_round", handler: fun(e: NextMatchRoundEvent), order: number?)
---@overload fun(event: "finish", handler: fun(e: FinishEvent), order: number?)
---@overload fun(event: "countdown_over", handler: fun(e: CountdownOverEvent), order: number?)
---@overload fun(event: "go", handler: fun(e: GoEvent), order: number?)
---@overload fun(event: "entered", handler: fun(e: EnteredEvent), order: number?)
---@overload fun(event: "dropped", handler: fun(e: DroppedEvent), order: number?)
---@overload fun(event: "placed", handler: fun(e: PlacedEvent), order: number?)
---@overload fun(event: "locked", handler: fun(e: LockedEvent), order: number?)
---@overload fun(event: "level_up", handler: fun(e: LevelUpEvent), order: number?)
function on(event, handler, order) end
