-- The choices of the field's size and the number of apples. A mode offers them by requiring this file
-- at its end, since each is measured from what the mode has set.

local SIZES = { tiny = 1 / 2, small = 2 / 3, normal = 1, large = 4 / 3 }

option("field_size", {
  title = "Field",
  default = "normal",
  choices = { "tiny", "small", "normal", "large" },
  ranked = true,
  about = "How much room there is.",
})
option("apples", {
  title = "Apples",
  default = "usual",
  choices = { "usual", 1, 3, 5, 10 },
  ranked = true,
  about = "How many apples lie on the field at once.",
})

local field = require("play.field")

---@param side integer
---@return integer
local function resized(side)
  return math.max(field.SMALLEST, math.min(math.floor(side * SIZES[options.field_size] + 0.5), field.LARGEST))
end

if options.field_size ~= "normal" then
  rules.width, rules.height = resized(rules.width), resized(rules.height)
end
if options.apples ~= "usual" then rules.items.food.count = options.apples end
