---@meta
-- For editors: Breakout's rules, state and events. docs/breakout.md says what each one means.

---@alias Axis "x"|"y"
---@alias Surface "wall"|"floor"|"brick"|"paddle"
---@alias Phase "ready"|"playing"|"cleared"|"won"|"lost"
---@alias Cause "ball"|"shot"|"blast"|"crush"|string
---@alias Aim fun(ball: Mover, paddle: Paddle): number, number

---@class Rules
---@field field { columns: integer, height: number, brick_width: number, brick_height: number }
---@field lives integer
---@field most_lives integer
---@field levels Level[]|false
---@field clear_points integer
---@field ending_seconds number
---@field skip_after number|false
---@field paddle PaddleRules
---@field ball BallRules
---@field serve { delay: number, launch_after: number|false, angle: number }
---@field aim { serve: Aim, rebound: Aim }
---@field blast_delay number
---@field healing { every: number, up_to: integer }
---@field descent { wait: number|false, less_a_level: number, shortest_wait: number, overrun_rows: integer }
---@field bricks table<string, BrickKind>
---@field drops { speed: number, width: number, height: number }
---@field gun { speed: number, reload: number }
---@field bonuses table<string, BonusKind>
---@field help [string, string][]
---@field draw Layers
---@field sounds table<string, Sound>

---@class PaddleRules
---@field width number
---@field height number
---@field lift number
---@field step number
---@field narrowest number
---@field widest number
---@field speed number
---@field acceleration number
---@field widest_angle number
---@field catches_edge boolean
---@field colours Colour[]

---@class BallRules
---@field radius number
---@field colour Colour
---@field speed number
---@field gain_a_level number
---@field gain_a_return number
---@field top_speed number
---@field bricks_at_once integer
---@field flattest_angle number
---@field nudge_after number|false
---@field nudge_angle number
---@field recall_after number|false

---@class BrickKind
---@field points integer
---@field colour Colour
---@field mark string?
---@field hits integer?
---@field hidden boolean?
---@field heals boolean?
---@field explodes boolean?
---@field grows string[]?
---@field needs_energy boolean?
---@field scatters boolean?
---@field unbreakable boolean?

---@class BonusKind
---@field icon string
---@field letter string?
---@field good boolean?
---@field seconds number?
---@field restarts boolean?
---@field points integer?
---@field lives integer?
---@field balls integer?
---@field widen integer?
---@field speed number?
---@field pull number?
---@field fills_with string?
---@field fails number?
---@field shatters boolean?
---@field light number?
---@field still_for number?
---@field prolong number?
---@field gathers integer?
---@field ends string?
---@field ends_all boolean?
---@field group string?
---@field random boolean?
---@field apply fun(paddle: Paddle)?

---@class Level
---@field bricks string[]
---@field bonuses string[]?
---@field title string?
---@field author string?

---@class State
---@field lives integer
---@field broken integer bricks, in this run
---@field returns integer by the paddles, in this life and level
---@field phase Phase
---@field phase_timer integer
---@field is_finish_due boolean? the run was decided in this tick
---@field finished_at integer? the tick of `finish`
---@field descent_timer integer?
---@field has_bonuses boolean? whether the run has had any to show
---@field level { number: integer, count: integer, title: string, author: string, idle: integer, skipped: boolean? }
---@field field Field
---@field bricks (Brick|false)[][] by row, then column
---@field paddles Paddle[] by player
---@field balls Ball[]
---@field drops Drop[]
---@field shots Shot[]
---@field active table<string, integer> the timer of each bonus that is in force

---@class Field
---@field width number
---@field height number
---@field brick_width number
---@field brick_height number
---@field columns integer
---@field rows integer
---@field paddle_y number
---@field paddle_height number
---@field left number on the screen
---@field top number
---@field scale number

---@class Cell
---@field column integer
---@field row integer

---@class Brick: Cell
---@field kind string its letter
---@field hits integer
---@field bonus string?
---@field struck integer? the tick of the last hit
---@field heal_timer integer?

---@class Paddle
---@field player integer
---@field x number its middle
---@field y number its top
---@field width number
---@field height number
---@field size integer steps wider than usual
---@field velocity number
---@field facing integer -1 or 1
---@field moved integer the tick
---@field vanished boolean
---@field target number? where the pointer wants it
---@field fired integer? the tick
---@field bricks_broken integer? by this player, in this run

---@class Mover
---@field x number
---@field y number
---@field dx number
---@field dy number
---@field radius number

---@class Ball: Mover
---@field player integer who touched it last
---@field idle integer ticks since it met a paddle or broke a brick
---@field bounced integer the tick
---@field grip number? where a paddle holds it, from -1 to 1
---@field is_new boolean? it waits to be served
---@field launch_timer integer?

---@alias Drop { kind: string, x: number, y: number }
---@alias Shot { x: number, y: number, player: integer }
---@alias Contact { surface: Surface, time: number, axis: Axis, rank: number?, bricks: Brick[]?, paddle: Paddle? }

---@class Cancellable
---@field cancel boolean?

---@class LevelEvent: Level
---@field number integer

---@class PlaceEvent: Cancellable, Cell
---@field kind string
---@field bonus string?
---@field grown boolean?
---@field brick Brick? once it is placed

---@class AddBallEvent: Cancellable, Mover
---@field player integer
---@field ball Ball? once it is added

---@class BallEvent: Cancellable
---@field ball Ball
---@field player integer

---@class LaunchEvent: BallEvent
---@field dx number
---@field dy number

---@class BounceEvent
---@field ball Ball
---@field player integer?
---@field surface Surface
---@field brick Brick?
---@field dx number
---@field dy number

---@class BrickEvent: Cancellable
---@field brick Brick

---@class HitEvent: BrickEvent
---@field by Cause
---@field player integer?
---@field energy boolean?
---@field damage integer

---@class BreakEvent: BrickEvent
---@field by Cause
---@field player integer?
---@field points integer
---@field bonus string?
---@field explodes boolean

---@class ExplodeEvent: Cancellable, Cell
---@field player integer?

---@alias BlastEvent { bricks: Brick[], player: integer?, cancel: boolean? }
---@alias DropEvent { kind: string, x: number, y: number, cancel: boolean? }
---@alias CollectEvent { kind: string, player: integer, cancel: boolean? }
---@alias ExpireEvent { kind: string }
---@alias FireEvent { player: integer, x: number, y: number, cancel: boolean? }
---@alias ScoreEvent { points: number, reason: string?, x: number?, y: number?, player: integer?, cancel: boolean? }
---@alias DescendEvent { bricks: string?, bonuses: string?, cancel: boolean? }
---@alias OverrunEvent { rows: integer, cancel: boolean? }
---@alias ClearEvent { points: integer, skipped: boolean?, cancel: boolean? }
---@alias FinishEvent { won: boolean, stats: table, players: { points: number, stats: table }[]?, delay: number? }

---@param event string
---@param handler function
---@param order number?
---@overload fun(event: "level", handler: fun(e: LevelEvent), order: number?)
---@overload fun(event: "place", handler: fun(e: PlaceEvent), order: number?)
---@overload fun(event: "serve"|"ending_over", handler: fun(e: table), order: number?)
---@overload fun(event: "add_ball", handler: fun(e: AddBallEvent), order: number?)
---@overload fun(event: "hold", handler: fun(e: BallEvent), order: number?)
---@overload fun(event: "launch", handler: fun(e: LaunchEvent), order: number?)
---@overload fun(event: "bounce", handler: fun(e: BounceEvent), order: number?)
---@overload fun(event: "recall", handler: fun(e: BallEvent), order: number?)
---@overload fun(event: "miss", handler: fun(e: BallEvent), order: number?)
---@overload fun(event: "hit", handler: fun(e: HitEvent), order: number?)
---@overload fun(event: "heal", handler: fun(e: BrickEvent), order: number?)
---@overload fun(event: "break", handler: fun(e: BreakEvent), order: number?)
---@overload fun(event: "explode", handler: fun(e: ExplodeEvent), order: number?)
---@overload fun(event: "blast", handler: fun(e: BlastEvent), order: number?)
---@overload fun(event: "drop", handler: fun(e: DropEvent), order: number?)
---@overload fun(event: "collect", handler: fun(e: CollectEvent), order: number?)
---@overload fun(event: "expire", handler: fun(e: ExpireEvent), order: number?)
---@overload fun(event: "fire", handler: fun(e: FireEvent), order: number?)
---@overload fun(event: "score", handler: fun(e: ScoreEvent), order: number?)
---@overload fun(event: "descend", handler: fun(e: DescendEvent), order: number?)
---@overload fun(event: "overrun", handler: fun(e: OverrunEvent), order: number?)
---@overload fun(event: "lose_life", handler: fun(e: Cancellable), order: number?)
---@overload fun(event: "clear", handler: fun(e: ClearEvent), order: number?)
---@overload fun(event: "finish", handler: fun(e: FinishEvent), order: number?)
function on(event, handler, order) end
