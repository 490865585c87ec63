---@meta
-- For editors: Breakout's rules, state and events. docs/breakout.md says what each one means.

---@alias Axis "x"|"y"
---@alias Surface "wall"|"floor"|"brick"|"paddle"|"thing"
---@alias Side "bottom"|"top"|"left"|"right"
---@alias Phase "ready"|"playing"|"cleared"|"won"|"lost"|"result"|"menu"
---@alias Cause "ball"|"shot"|"blast"|"crush"|string
---@alias Aim fun(ball: Mover, paddle: Paddle): number, number

---@class Rules
---@field field FieldRules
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
---@field creatures table<string, CreatureKind>? these three are in the modes that play one level at a time
---@field combat { clearance: number, respite: number, rage: number }?
---@field attempts { gift: string, gift_after: number|false, points_a_life: integer, points_a_second: integer }?
---@field adventure { worlds: { title: string, scenery: string, pars: integer[] }[], secret_stars: integer }

---@class FieldRules
---@field columns integer
---@field height number
---@field brick_width number
---@field brick_height number
---@field fills_screen boolean?
---@field scenery (string|false)?
---@field plain_look boolean?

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
---@field sides Side[]?
---@field computer_speed number?
---@field upright_actions [string, string]?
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
---@field creature string? it is placed as this creature

---@class BonusKind
---@field icon string
---@field picture string?
---@field bare boolean?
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

---@alias Path fun(thing: Thing, seconds: number): number, number

---@class CreatureKind
---@field title string
---@field letter string?
---@field pictures string[]?
---@field width number?
---@field height number?
---@field colour Colour?
---@field hits (integer|false)?
---@field points integer?
---@field bonus string?
---@field path Path?
---@field wraps boolean?
---@field every number?
---@field is_spare boolean?
---@field is_boss boolean?
---@field is_armoured boolean?
---@field begin fun(thing: Thing)?
---@field act fun(thing: Thing)?
---@field rages fun(thing: Thing)?
---@field dies fun(thing: Thing)?

---@class Challenge
---@field level Level
---@field number integer for the ball's speed
---@field index integer its place in its set, or on the map
---@field label string
---@field par integer seconds
---@field scenery string
---@field group string? the saved value that has its best
---@field key string its place there

---@alias LevelBest { score: number, is_flawless: boolean?, is_swift: boolean? }

---@class MapState
---@field chosen integer the stop that the cursor is on
---@field from integer the one that it hops from
---@field moved_at integer
---@field opened_at integer
---@field bests table<string, LevelBest>

---@class Attempt
---@field challenge Challenge
---@field ticks integer of play
---@field is_flawless boolean
---@field has_boss boolean?
---@field is_empty boolean? it began with nothing to break
---@field best LevelBest? before this attempt
---@field result LevelBest? once it is won
---@field ended_at integer?
---@field button integer? the card's cursor

---@class State
---@field attempt Attempt? in the modes that play one level at a time
---@field map MapState? while the adventure's map is shown
---@field chosen_set { name: string, levels: Level[], problem: string? }?
---@field lives integer
---@field broken integer bricks, in this run
---@field returns integer by the paddles, in this life and level
---@field phase Phase
---@field phase_timer integer
---@field is_finish_due boolean? the run was decided in this tick
---@field finished_at integer? the tick of `finish`
---@field descent_timer integer?
---@field has_bonuses boolean? whether the run has had any to show
---@field level LevelInPlay
---@field field Field
---@field bricks (Brick|false)[][] by row, then column
---@field paddles Paddle[] by player
---@field balls Ball[]
---@field drops Drop[]
---@field shots Shot[]
---@field active table<string, integer> the timer of each bonus that is in force

---@class LevelInPlay
---@field number integer
---@field count integer
---@field title string
---@field author string
---@field idle integer ticks since anything broke
---@field skipped boolean?
---@field winner integer? where one of several players has won the run

---@class Field
---@field open table<Side, boolean> whether a ball is lost on that side
---@field things Thing[]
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
---@field scenery string? in place of the rule's
---@field tune string? in `rules.sounds`, in place of `music`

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
---@field guards Side? its side, unless that is the bottom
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
---@field struck integer? the tick in which a ball last met it
---@field used table<string, integer>? the tick of each action's first press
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
---@field is_gone boolean? it has been missed or removed

---@alias Drop { kind: string, x: number, y: number }
---@alias Shot { x: number, y: number, player: integer }

---@class Thing
---@field kind string? a name of the mod's choosing
---@field x number its middle
---@field y number
---@field width number
---@field height number
---@field dx number pixels a tick
---@field dy number
---@field hits integer|false that it can still take; false if it never breaks
---@field points number for breaking it
---@field colour Colour
---@field must_break boolean? the level is not clear while it stands
---@field roams boolean? it may leave the field, and is then removed
---@field struck integer? the tick of the last hit
---@field [string] any

---@class Contact
---@field surface Surface
---@field time number
---@field axis Axis
---@field rank number?
---@field bricks Brick[]?
---@field paddle Paddle?
---@field thing Thing?

---@alias Cancellable { cancel: boolean? }
---@alias BallEvent { ball: Ball, player: integer, cancel: boolean? }
---@alias BrickEvent { brick: Brick, cancel: boolean? }

-- Events: scripts/events writes all that follows from events.toml.

---@class BounceEvent
---@field dx number
---@field dy number
---@field ball Ball
---@field player integer?
---@field surface Surface
---@field brick Brick?
---@field thing Thing?

---@class MissEvent
---@field ball Ball
---@field player integer
---@field side Side
---@field cancel boolean?

---@class StatusEvent
---@field rows StatusRow[]
---@field keys KeyHelp[]
---@field player integer

---@class LevelEvent
---@field number integer
---@field title string
---@field author string
---@field bricks string[]
---@field bonuses string[]

---@class PlaceEvent
---@field column integer
---@field row integer
---@field kind string
---@field bonus string?
---@field grown boolean?
---@field brick Brick?
---@field cancel boolean?

---@class ServeEvent

---@class AddBallEvent
---@field player integer
---@field x number
---@field y number
---@field dx number
---@field dy number
---@field radius number
---@field ball Ball?
---@field cancel boolean?

---@class RemoveBallEvent
---@field ball Ball
---@field cancel boolean?

---@class HoldEvent
---@field ball Ball
---@field player integer
---@field cancel boolean?

---@class LaunchEvent
---@field ball Ball
---@field dx number
---@field dy number
---@field player integer
---@field cancel boolean?

---@class RecallEvent
---@field ball Ball
---@field player integer
---@field cancel boolean?

---@class HitEvent
---@field brick Brick
---@field by Cause
---@field player integer?
---@field damage integer
---@field energy boolean?
---@field cancel boolean?

---@class HealEvent
---@field brick Brick
---@field cancel boolean?

---@class BreakEvent
---@field brick Brick
---@field by Cause
---@field player integer?
---@field points integer
---@field bonus string?
---@field explodes boolean
---@field cancel boolean?

---@class ExplodeEvent
---@field column integer
---@field row integer
---@field player integer?
---@field cancel boolean?

---@class BlastEvent
---@field bricks Brick[]
---@field player integer?
---@field cancel boolean?

---@class AddThingEvent
---@field x number
---@field y number
---@field kind string?
---@field width number
---@field height number
---@field dx number
---@field dy number
---@field hits integer|false
---@field points number
---@field colour Colour
---@field must_break boolean?
---@field roams boolean?
---@field thing Thing?
---@field cancel boolean?

---@class HitThingEvent
---@field thing Thing
---@field by Cause?
---@field player integer?
---@field damage integer
---@field ball Ball?
---@field cancel boolean?

---@class RemoveThingEvent
---@field thing Thing
---@field cancel boolean?

---@class DropEvent
---@field kind string
---@field x number
---@field y number
---@field cancel boolean?

---@class CollectEvent
---@field kind string
---@field player integer
---@field cancel boolean?

---@class ExpireEvent
---@field kind string

---@class FireEvent
---@field player integer
---@field x number
---@field y number
---@field cancel boolean?

---@class ScoreEvent
---@field points number
---@field reason string?
---@field player integer?
---@field x number?
---@field y number?
---@field cancel boolean?

---@class DescendEvent
---@field bricks string?
---@field bonuses string?
---@field cancel boolean?

---@class OverrunEvent
---@field rows integer
---@field cancel boolean?

---@class LoseLifeEvent
---@field cancel boolean?

---@class ClearEvent
---@field points integer
---@field skipped boolean?
---@field cancel boolean?

---@class FinishEvent
---@field won boolean?
---@field winner integer?
---@field time number?
---@field stats table?
---@field players table?
---@field delay number?

---@class LevelStartedEvent
---@field number integer
---@field title string

---@class BouncedEvent
---@field ball Ball
---@field player integer?
---@field surface Surface
---@field brick Brick?
---@field thing Thing?
---@field dx number
---@field dy number

---@class BrokenEvent
---@field brick Brick
---@field by Cause
---@field player integer?
---@field points integer
---@field bonus string?
---@field explodes boolean

---@class ThingBrokenEvent
---@field thing Thing
---@field by Cause?
---@field player integer?

---@class CollectedEvent
---@field kind string
---@field player integer

---@class MissedEvent
---@field ball Ball
---@field player integer
---@field side Side

---@class LifeLostEvent

---@class ClearedEvent
---@field points integer
---@field skipped boolean?

---@class EndingOverEvent

---@class WreckBurnsEvent
---@field x number
---@field y number
---@field radius number

---@param event string
---@param handler function
---@param order number?
---@overload fun(event: "bounce", handler: fun(e: BounceEvent), order: number?)
---@overload fun(event: "miss", handler: fun(e: MissEvent), order: number?)
---@overload fun(event: "status", handler: fun(e: StatusEvent), order: number?)
---@overload fun(event: "level", handler: fun(e: LevelEvent), order: number?)
---@overload fun(event: "place", handler: fun(e: PlaceEvent), order: number?)
---@overload fun(event: "serve", handler: fun(e: ServeEvent), order: number?)
---@overload fun(event: "add_ball", handler: fun(e: AddBallEvent), order: number?)
---@overload fun(event: "remove_ball", handler: fun(e: RemoveBallEvent), order: number?)
---@overload fun(event: "hold", handler: fun(e: HoldEvent), order: number?)
---@overload fun(event: "launch", handler: fun(e: LaunchEvent), order: number?)
---@overload fun(event: "recall", handler: fun(e: RecallEvent), order: number?)
---@overload fun(event: "hit", handler: fun(e: HitEvent), order: number?)
---@overload fun(event: "heal", handler: fun(e: HealEvent), order: number?)
---@overload fun(event: "break", handler: fun(e: BreakEvent), order: number?)
---@overload fun(event: "explode", handler: fun(e: ExplodeEvent), order: number?)
---@overload fun(event: "blast", handler: fun(e: BlastEvent), order: number?)
---@overload fun(event: "add_thing", handler: fun(e: AddThingEvent), order: number?)
---@overload fun(event: "hit_thing", handler: fun(e: HitThingEvent), order: number?)
---@overload fun(event: "remove_thing", handler: fun(e: RemoveThingEvent), order: number?)
---@overload fun(event: "drop", handler: fun(e: DropEvent), order: number?)
---@overload fun(event: "collect", handler: fun(e: CollectEvent), order: number?)
---@overload fun(event: "expire", handler: fun(e: ExpireEvent), order: number?)
---@overload fun(event: "fire", handler: fun(e: FireEvent), order: number?)
---@overload fun(event: "score", handler: fun(e: ScoreEvent), order: number?)
---@overload fun(event: "descend", handler: fun(e: DescendEvent), order: number?)
---@overload fun(event: "overrun", handler: fun(e: OverrunEvent), order: number?)
---@overload fun(event: "lose_life", handler: fun(e: LoseLifeEvent), order: number?)
---@overload fun(event: "clear", handler: fun(e: ClearEvent), order: number?)
---@overload fun(event: "finish", handler: fun(e: FinishEvent), order: number?)
---@overload fun(event: "level_started", handler: fun(e: LevelStartedEvent), order: number?)
---@overload fun(event: "bounced", handler: fun(e: BouncedEvent), order: number?)
---@overload fun(event: "broken", handler: fun(e: BrokenEvent), order: number?)
---@overload fun(event: "thing_broken", handler: fun(e: ThingBrokenEvent), order: number?)
---@overload fun(event: "collected", handler: fun(e: CollectedEvent), order: number?)
---@overload fun(event: "missed", handler: fun(e: MissedEvent), order: number?)
---@overload fun(event: "life_lost", handler: fun(e: LifeLostEvent), order: number?)
---@overload fun(event: "cleared", handler: fun(e: ClearedEvent), order: number?)
---@overload fun(event: "ending_over", handler: fun(e: EndingOverEvent), order: number?)
---@overload fun(event: "wreck_burns", handler: fun(e: WreckBurnsEvent), order: number?)
function on(event, handler, order) end
