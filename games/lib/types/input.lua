---@meta
-- For editors: input, by action and never by key.

input = {}

---@param action string
---@param player integer?
---@return boolean
function input.held(action, player) end

---Whether it went down in this tick.
---@param action string
---@param player integer?
---@return boolean
function input.pressed(action, player) end

---Whether it came up in this tick.
---@param action string
---@param player integer?
---@return boolean
function input.released(action, player) end

---True on the press, again after `delay` seconds, and then every `interval`.
---@param action string
---@param delay number
---@param interval number
---@param player integer?
---@return boolean
function input.repeated(action, delay, interval, player) end

---From -1 to 1. A stick gives the values between.
---@param less string
---@param more string
---@param player integer?
---@return number
function input.axis(less, more, player) end

---@param player integer?
---@return number x
---@return number y
---@return boolean moved whether it moved in this tick
function input.pointer(player) end

---Call it in each tick in which the keys should type. What they type comes as the event `input.text`.
function input.typing() end

---Call it in each tick in which the picture is worked by touching it. The on-screen pad then hides.
function input.pointing() end

---Asks the player whether to put this on the clipboard.
---@param text string|number
function input.copy(text) end

---The action's key, for help text. Only in `draw`.
---@param action string
---@param player integer?
---@return string
function input.label(action, player) end
