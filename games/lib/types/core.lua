---@meta
-- For editors: what a script declares, and the events, timers, dice and saves of a run.

---Every number and table that a player might change. It stays as it is during a run.
---@class Rules
---@field palette Palette
rules = {}

---All that changes during a run: booleans, numbers, strings, boards, and tables of them.
---@class State
---@field score number
---@field effects Effect[]? kept by `lib.effects`
state = {}

---The value of each declared option.
---@type table<string, any>
options = {}

---@class GameInfo
---@field title string?
---@field about string?
---@field author string?
---@field version (string|number)?
---@field cosmetic string[]? the rules, at any depth, that change only the look
---@field totals [string, string][]? for the records page: each a label, and the key of a saved figure

---Names the game in the menu.
---@param info GameInfo
function game(info) end

---@class ModeInfo
---@field id string? its name, whatever its file is called
---@field title string? what players read; without one, its id as words
---@field group string? the row of the picker that it stands in
---@field order number? lower ones stand first, and bring their group forward
---@field about string?
---@field author string?
---@field version (string|number)?
---@field requires string[]? the mods that are loaded before it, written out as plain strings
---@field players integer?
---@field options table<string, boolean|number|string>? the options that it fixes
---@field ranked_by ("score"|"time"|false)?
---@field medals ({ bronze: number, silver: number, gold: number }|number[])? points, or seconds in a race
---@field daily boolean? each day has a table of its own, and the days in a row are counted

---Describes a mode.
---@param info ModeInfo
function mode(info) end

---@class ModInfo
---@field id string? its name, whatever its file is called
---@field title string? what players read; without one, its id as words
---@field about string?
---@field author string?
---@field version (string|number)?
---@field requires string[]? the mods that are loaded before it, written out as plain strings
---@field cosmetic boolean? it changes only the look, so it gets no score table of its own

---Describes a mod.
---@param info ModInfo
function mod(info) end

---@class Bindings
---@field [integer] string
---@field title string? what players read; without one, the action's name as words
---@field player1 (string|string[])? the keys when two share a keyboard
---@field player2 (string|string[])?

---Declares an input and its default keys.
---@param name string
---@param bindings (string|Bindings)?
function action(name, bindings) end

---@class OptionInfo
---@field title string? what players read; without one, its name as words
---@field unit string? shown after a number, as "ms"
---@field default (boolean|number|string)? the first choice, unless given
---@field min number?
---@field max number?
---@field step number? how far one press in the menu moves it
---@field choices (boolean|number|string)[]?
---@field about string?
---@field ranked boolean? each value has scores of its own
---@field personal boolean? each player sets it for themselves; read it with `run.options`

---Declares a setting that the player changes in the menu or in config.toml.
---@param name string
---@param info OptionInfo
function option(name, info) end

---@class ActionEvent
---@field action string
---@field player integer

---@class DemoEvent
---@field memory table kept from tick to tick, outside the run
---@field tap fun(action: string, player: integer?)
---@field hold fun(action: string, down: (boolean|number)?, player: integer?)
---@field point fun(x: number, y: number, player: integer?)

---@class TextEvent
---@field text string typed or pasted; empty for Backspace
---@field player integer
---@field pasted boolean
---@field erase boolean Backspace was pressed

---@class FileEvent
---@field file string its path in the game's folder

---@class DroppedEvent
---@field name string the file's name, without its folder
---@field text string
---@field file string? set it to take the file: where it belongs in the game's folder

---Adds a handler. Handlers run by `order` (0 unless given), then in load order.
---@param event string
---@param handler function
---@param order number?
---@overload fun(event: "setup"|"start"|"tick"|"draw", handler: fun(), order: number?)
---@overload fun(event: "press"|"release", handler: fun(e: ActionEvent), order: number?)
---@overload fun(event: "demo", handler: fun(e: DemoEvent), order: number?)
---@overload fun(event: "run.live", handler: fun(), order: number?)
---@overload fun(event: "input.text", handler: fun(e: TextEvent), order: number?)
---@overload fun(event: "assets.changed"|"assets.saved", handler: fun(e: FileEvent), order: number?)
---@overload fun(event: "assets.dropped", handler: fun(e: DroppedEvent), order: number?)
function on(event, handler, order) end

---Runs an event's handlers, which share `e`, and returns it.
---@generic T: table
---@param event string
---@param e T?
---@return T
function emit(event, e) end

---The one metatable of this name. Tables in `state` keep it through a snapshot.
---@param name string
---@return any
function class(name) end

timer = {}

---Emits `event`, with a copy of `e`, once.
---@param seconds number
---@param event string
---@param e table?
---@return integer id
function timer.after(seconds, event, e) end

---Emits `event`, with a copy of `e`, again and again.
---@param seconds number
---@param event string
---@param e table?
---@return integer id
function timer.every(seconds, event, e) end

---@param id integer?
---@return boolean was_pending
function timer.cancel(id) end

---@param id integer?
---@return number? seconds nil once it has fired or been cancelled
function timer.left(id) end

---@class Stream
local Stream = {}

---A whole number from `low` to `high`, or from 1 to `low`.
---@param low integer
---@param high integer?
---@return integer
function Stream:int(low, high) end

---A number from `low` up to `high`, from 0 up to `low`, or from 0 up to 1.
---@param low number?
---@param high number?
---@return number
function Stream:float(low, high) end

---One of the list, or nil if it is empty.
---@generic T
---@param list T[]
---@return T
function Stream:pick(list) end

---Shuffles the list itself, and returns it.
---@generic T
---@param list T[]
---@return T[]
function Stream:shuffle(list) end

---Starts the stream afresh, whatever the run's seed.
---@param seed number|string
---@return Stream
function Stream:seed(seed) end

---Dice of their own: rolling one stream never changes another.
---@param name string
---@return Stream
function random(name) end

save = {}

---@param key string
---@param default any
---@return any
function save.get(key, default) end

---Keeps a boolean, number, string or plain table beyond the run.
---@param key string
---@param value any
function save.set(key, value) end

---@param key string
function save.delete(key) end

---@return string[]
function save.keys() end

---@class Outcome
---@field won boolean?
---@field winner integer?
---@field time number? seconds, to rank the run by speed
---@field stats table? `{ { label, figure }, ... }` or `{ label = figure }`
---@field delay number? seconds for which the run plays on before the results
---@field players { points: number?, stats: table? }[]? how each player did

---@class Best
---@field points number
---@field time number? seconds, in a race
---@field date string
---@field name string?
---@field medal ("bronze"|"silver"|"gold")?
---@field splits { time: number, progress: number }[] how far that run had come, and when
---@field lead number? how far this run is ahead of it: seconds in a race, and otherwise progress

---These differ between machines, so only `draw` may read them.
---@class Viewpoint
---@field best Best? the record to beat
---@field practice boolean whether this run takes no place among the scores
---@field viewer integer? the player at this screen; nil if several share it, or none of them
---@field names string[] what each player is called

---@class Run : Viewpoint
---@field tick integer 0 during `start`
---@field ticks_per_second integer always 60
---@field seed integer
---@field date string as "2026-12-25"
---@field players integer
---@field finished boolean
run = {}

---Decides the run, which ends when this tick is over or after `delay`. Only the first call counts.
---@param outcome Outcome?
function run.finish(outcome) end

---The options as one player has them: `options`, with that player's own value for each personal one.
---@param player integer?
---@return table<string, any>
function run.options(player) end

---Call it in each tick of a title screen. A run that is left there is not kept for continuing.
function run.idle() end

---Says how far the run has come, for the pace against the best. Without it, `state.score` says so.
---@param progress number
function run.progress(progress) end

assets = {}

---The names of the files in one of the game's folders, sorted.
---@param folder string?
---@return string[]
function assets.list(folder) end

---Whether the text of this run's mode, or of one of its mods, emits the event or sets a timer for it.
---@param event string
---@return boolean
function assets.fired_by_mods(event) end

---Whether this run's mode, or one of its mods, has added a handler for the event. Ask in `setup` or later.
---@param event string
---@return boolean
function assets.heard_by_mods(event) end

---A text file, as UTF-8 with "\n" between lines.
---@param file string
---@return string
function assets.read(file) end

---Asks the player whether to save a text file in the game's folder. If they do, `assets.saved` fires.
---@param file string such as "levels/mine.txt"
---@param text string
---@param sharing { mode: string? }? the mode in which a friend who is sent the file plays it
function assets.offer(file, text, sharing) end
