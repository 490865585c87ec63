---@meta
-- For editors: what `arcade test` adds for the files in a game's `tests` folder.

---@class TestSetting
---@field mode string?
---@field mods string[]?
---@field seed integer? 1 unless given
---@field options table<string, boolean|number|string>?
---@field date string? what `run.date` is
---@field demo boolean? the game's bot plays
---@field setup fun()? runs after the mods have loaded, to change rules or add handlers
---@field fails string? the case passes only on an error with these words in it

---@class Tester
local t = {}

---A case. Each gets a fresh run, just after `start`.
---@param name string
---@param setting TestSetting
---@param body fun(t: Tester)
---@overload fun(name: string, body: fun(t: Tester))
function test(name, setting, body) end

---Tables are compared by their contents.
---@param found any
---@param expected any
---@param what string?
function t.equal(found, expected, what) end

---@param found number
---@param expected number
---@param tolerance number?
---@param what string?
function t.near(found, expected, tolerance, what) end

---@param found any
---@param what string?
function t.ok(found, what) end

---Plays this many ticks, or until the run ends.
---@param count number
function t.ticks(count) end

---@param seconds number
function t.wait(seconds) end

---@param condition fun(): any
---@param seconds number? the case fails after this long: 60 unless given
---@return integer ticks how many it took
function t.wait_until(condition, seconds) end

---Presses and releases, and plays that tick.
---@param action string
---@param player integer?
function t.press(action, player) end

---Presses and releases in the next tick, without playing it yet.
---@param action string
---@param player integer?
function t.tap(action, player) end

---@param action string
---@param player integer?
---@param strength number? for a stick, from 0 to 1
function t.hold(action, player, strength) end

---@param action string
---@param player integer?
function t.release(action, player) end

---@param x number
---@param y number
---@param player integer?
function t.point(x, y, player) end

---Draws a frame, for `t.pixel` to look at.
function t.draw() end

---@param x integer
---@param y integer
---@return string colour as "#rrggbb"
function t.pixel(x, y) end

---What the last tick gave to `assets.offer` or `input.copy`, if anything.
---@return string? text
---@return string? file
function t.offered() end

---A list that gains the `e` of each such event from now on.
---@param event string
---@return table[]
function t.watch(event) end

---What `run.finish` was given, with `stats` by label, or nil while the run goes on.
---@return Outcome?
function t.outcome() end
