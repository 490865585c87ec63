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

---The action's key, for help text. Only in `draw`.
---@param action string
---@param player integer?
---@return string
function input.label(action, player) end
