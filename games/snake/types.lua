---@meta
-- For editors: Snake's rules, state and events. docs/snake.md says what each one does.

---@alias Direction "up"|"down"|"left"|"right"

---@class Cell
---@field x integer from 1, at the left
---@field y integer from 1, at the top

---@class Segment: Cell
---@field direction Direction the heading with which the snake entered it

---@class ItemKind
---@field count integer? how many the game keeps on the field
---@field points number? `rules.food_points` unless given
---@field growth integer? `rules.food_growth` unless given
---@field seconds number? how long one lasts
---@field solid boolean?
---@field teleports boolean?
---@field shares boolean? it leaves room on its cell for snakes and other items
---@field opens string? the kind that goes when the last of these is eaten
---@field pushable boolean?
---@field return_seconds number? until a crate that was lost comes back
---@field bridged_by string? the kind that takes its place when a crate is pushed in
---@field step_seconds number? it walks, a cell at a time
---@field turns ("back"|"right")? when something is in its way
---@field shape string? one of those in draw/shapes.lua
---@field emblem ("disc"|"diamond"|"square")? on a key or a door
---@field colour Colour?

---@class Item: Cell
---@field kind string a key of `rules.items`
---@field born integer the tick
---@field timer integer the one that will remove it, or 0
---@field pair integer|false shared by a portal's two ends
---@field from { x: integer, y: integer, tick: integer }? where it was before its last shift
---@field heading Direction? the way that it walks
---@field home Cell? where a crate began
---@field [string] any

---@class Snake
---@field player integer its place in `state.snakes`
---@field name string
---@field rival boolean the computer steers it, so `input` knows nothing of it
---@field alive boolean
---@field body Segment[] head first
---@field direction Direction
---@field turns Direction[] those still to be made
---@field growth number the cells that it has yet to gain or, below 0, to lose
---@field score number
---@field eaten integer food, in this round
---@field longest integer
---@field lives integer? nil for as many as it needs
---@field wins integer rounds
---@field home Segment where it starts
---@field step_seconds number how long this step takes
---@field timer integer? for its next step, or its return
---@field trail Segment? the cell that its tail has just left
---@field resting boolean? it did not move on its last step
---@field born_at integer? the tick
---@field died_at integer? the tick
---@field keys_used table<string, integer>? the tick in which its player first used each
---@field [string] any

---@class Level
---@field title string
---@field food integer
---@field wrap boolean?
---@field par integer? seconds
---@field theme string?
---@field rows string[]

---@class LevelInPlay
---@field number integer
---@field count integer of all the mazes
---@field title string
---@field food integer
---@field wrap boolean
---@field theme string|false

---@class Layers
---@field background fun()
---@field field fun(size: integer)
---@field item fun(item: Item, x: number, y: number, size: integer)
---@field snake fun(snake: Snake, size: integer)
---@field cover fun(size: integer)
---@field hud fun()
---@field overlay fun()

---@class Rules
---@field food_points number
---@field food_growth integer
---@field step_seconds number
---@field speed_up number
---@field fastest_step number
---@field tempos table<string, number>
---@field speed_level fun(snake: Snake): number
---@field width integer
---@field height integer
---@field wrap boolean
---@field start_length integer
---@field start Segment|false
---@field lives integer|false
---@field tail_is_free boolean
---@field turn_queue integer|false
---@field items table<string, ItemKind>
---@field time_limit integer|false
---@field rounds_to_win integer|false
---@field rival_count integer
---@field rival_skill number
---@field levels Level[]|false
---@field first_level integer
---@field read_levels fun(folder: string): Level[]
---@field ready_seconds number
---@field respawn_seconds number
---@field ending_seconds number
---@field field_theme string
---@field speed_label string|false
---@field snake_colours Colour[]
---@field help [string, string][]
---@field draw Layers
---@field sounds table<string, Sound>
---@field adventure { par_seconds: number } in that mode and the editor

---@class State
---@field snakes Snake[] the players', then the rivals
---@field items Item[]
---@field width integer
---@field height integer
---@field speed integer the speed level
---@field seconds integer of play
---@field round integer
---@field rounds_to_win integer|false
---@field playing boolean false after a round, and at the end
---@field level LevelInPlay|false
---@field banner string? the words on the sign
---@field pause integer? the timer after a round
---@field second_timer integer the one that counts `seconds`
---@field is_live boolean? a person is playing in a window
---@field awaits_key boolean? the snakes and the clock stand still until a key is pressed
---@field chosen_maze { level: Level, number: integer }? the one that was picked, or is being tried
---@field maze_key string? where its stars are saved
---@field maze_crashes integer?
---@field maze_result MazeResult?
---@field finished_at integer? the tick of `finish`
---@field outcome? { won: boolean, winner: integer? }

---@alias SnakeEvent { player: integer, snake: Snake }

-- Events: scripts/events writes all that follows from events.toml.

---@class PaceEvent
---@field seconds number
---@field player integer
---@field snake Snake

---@class MoveEvent
---@field x integer
---@field y integer
---@field player integer
---@field snake Snake
---@field direction Direction
---@field cancel boolean?

---@class CrashEvent
---@field player integer
---@field snake Snake
---@field x integer
---@field y integer
---@field cause string
---@field item Item?
---@field cancel boolean?

---@class EatEvent
---@field points number
---@field growth number
---@field player integer
---@field snake Snake
---@field kind string
---@field item Item
---@field cancel boolean?

---@class StatusEvent
---@field rows StatusRow[]
---@field keys KeyHelp[]
---@field player integer
---@field snake Snake

---@class TurnEvent
---@field direction Direction
---@field player integer
---@field snake Snake
---@field cancel boolean?

---@class StepEvent
---@field player integer

---@class ScoreEvent
---@field points number
---@field player integer
---@field snake Snake
---@field cancel boolean?

---@class DieEvent
---@field player integer
---@field cause string?
---@field snake Snake
---@field cancel boolean?

---@class SpawnEvent
---@field player integer
---@field snake Snake
---@field cancel boolean?

---@class PlaceEvent
---@field kind string
---@field x integer?
---@field y integer?
---@field beside Cell?
---@field item Item?
---@field cancel boolean?

---@class ShiftEvent
---@field item Item
---@field x integer
---@field y integer
---@field moved boolean?
---@field cancel boolean?

---@class RemoveEvent
---@field item Item
---@field cancel boolean?

---@class LookAtEvent
---@field x integer
---@field y integer
---@field snake Snake?
---@field item Item?
---@field shared Item[]
---@field is_blocked boolean

---@class RoundEndEvent
---@field winner integer?
---@field cancel boolean?

---@class GameOverEvent
---@field winner integer?
---@field banner string?
---@field cancel boolean?

---@class FinishEvent
---@field won boolean?
---@field winner integer?
---@field time number?
---@field stats table?
---@field players table?
---@field delay number?

---@class RoundStartEvent
---@field round integer

---@class AteEvent
---@field player integer
---@field snake Snake
---@field kind string
---@field item Item
---@field points number
---@field growth number

---@class TouchedEvent
---@field player integer
---@field snake Snake
---@field kind string
---@field item Item

---@class MovedEvent
---@field player integer
---@field snake Snake
---@field x integer
---@field y integer

---@class DiedEvent
---@field player integer
---@field snake Snake
---@field cause string?

---@class RoundWonEvent
---@field player integer
---@field snake Snake
---@field round integer

---@class MazeChangedEvent
---@field item Item
---@field how string

---@class CreatureStepsEvent
---@field item Item

---@class CrateReturnsEvent
---@field kind string
---@field x integer
---@field y integer
---@field round integer

---@class SecondEvent

---@class PauseOverEvent

---@param event string
---@param handler function
---@param order number?
---@overload fun(event: "pace", handler: fun(e: PaceEvent), order: number?)
---@overload fun(event: "move", handler: fun(e: MoveEvent), order: number?)
---@overload fun(event: "crash", handler: fun(e: CrashEvent), order: number?)
---@overload fun(event: "eat", handler: fun(e: EatEvent), order: number?)
---@overload fun(event: "status", handler: fun(e: StatusEvent), order: number?)
---@overload fun(event: "turn", handler: fun(e: TurnEvent), order: number?)
---@overload fun(event: "step", handler: fun(e: StepEvent), order: number?)
---@overload fun(event: "score", handler: fun(e: ScoreEvent), order: number?)
---@overload fun(event: "die", handler: fun(e: DieEvent), order: number?)
---@overload fun(event: "spawn", handler: fun(e: SpawnEvent), order: number?)
---@overload fun(event: "place", handler: fun(e: PlaceEvent), order: number?)
---@overload fun(event: "shift", handler: fun(e: ShiftEvent), order: number?)
---@overload fun(event: "remove", handler: fun(e: RemoveEvent), order: number?)
---@overload fun(event: "look_at", handler: fun(e: LookAtEvent), order: number?)
---@overload fun(event: "round_end", handler: fun(e: RoundEndEvent), order: number?)
---@overload fun(event: "game_over", handler: fun(e: GameOverEvent), order: number?)
---@overload fun(event: "finish", handler: fun(e: FinishEvent), order: number?)
---@overload fun(event: "round_start", handler: fun(e: RoundStartEvent), order: number?)
---@overload fun(event: "ate", handler: fun(e: AteEvent), order: number?)
---@overload fun(event: "touched", handler: fun(e: TouchedEvent), order: number?)
---@overload fun(event: "moved", handler: fun(e: MovedEvent), order: number?)
---@overload fun(event: "died", handler: fun(e: DiedEvent), order: number?)
---@overload fun(event: "round_won", handler: fun(e: RoundWonEvent), order: number?)
---@overload fun(event: "maze_changed", handler: fun(e: MazeChangedEvent), order: number?)
---@overload fun(event: "creature_steps", handler: fun(e: CreatureStepsEvent), order: number?)
---@overload fun(event: "crate_returns", handler: fun(e: CrateReturnsEvent), order: number?)
---@overload fun(event: "second", handler: fun(e: SecondEvent), order: number?)
---@overload fun(event: "pause_over", handler: fun(e: PauseOverEvent), order: number?)
function on(event, handler, order) end
