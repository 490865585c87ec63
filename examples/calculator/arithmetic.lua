-- What each button does. Sums are worked out from left to right, as on a pocket calculator.

---@class State
---@field display string
---@field is_typing boolean whether a digit joins the display, or replaces it
---@field total number? the left side of the sum
---@field operator string?

local MOST_DIGITS = 10

---@type table<string, fun(a: number, b: number): number>
local OPERATORS = {
  add = function(a, b) return a + b end,
  subtract = function(a, b) return a - b end,
  multiply = function(a, b) return a * b end,
  divide = function(a, b) return a / b end,
}

local arithmetic = {}

---@param character string
local function type_in(character)
  if not state.is_typing then
    state.display, state.is_typing = "0", true
  end
  local _, digits = state.display:gsub("%d", "")
  if digits >= MOST_DIGITS or character == "." and state.display:find(".", 1, true) then return end
  local kept = character == "." and state.display or state.display:gsub("^(%-?)0$", "%1")
  state.display = kept .. character
end

local function change_sign()
  if state.operator and not state.is_typing then type_in("0") end
  if tonumber(state.display) then state.display = state.display:match("^%-(.*)") or ("-" .. state.display) end
end

local function work_out()
  if state.operator and state.is_typing then
    -- Adding 0.0 makes a float, which can't wrap round, and turns -0 into 0.
    local result = OPERATORS[state.operator](state.total + 0.0, tonumber(state.display) or 0) + 0.0
    state.display = math.abs(result) < math.huge and ("%." .. MOST_DIGITS .. "g"):format(result) or "Error"
  end
  state.total, state.operator, state.is_typing = tonumber(state.display), nil, false
end

---@param button string
function arithmetic.press(button)
  if button == "clear" then
    state.display, state.is_typing, state.total, state.operator = "0", false, nil, nil
  elseif button == "sign" then
    change_sign()
  elseif button == "equals" then
    work_out()
  elseif OPERATORS[button] then
    work_out()
    state.operator = state.total and button
  else
    type_in(button == "point" and "." or button)
  end
end

return arithmetic
