-- The field's measurements and its grid of bricks. Places in the field are pixels from its top left
-- corner, and row 1 is the top row.

local field = {}

local ROOM_BETWEEN_FIGURES = 400
local ROOM_UNDER_BAR = { width = 588, height = 330 }

---How large the field is drawn, and where its top is.
---@param width number
---@param height number
---@return number scale
---@return number top
local function fit_on_screen(width, height)
  if rules.field.fills_screen then
    local room = ROOM_UNDER_BAR
    return math.min(1, room.width / width, room.height / height), gfx.height - room.height
  end
  local scale = math.min(1, ROOM_BETWEEN_FIGURES / width, gfx.height / height)
  return scale, (gfx.height - height * scale) * 3 // 5 -- the level's title stands above
end

---@return Field
function field.new()
  local open = { bottom = false, top = false, left = false, right = false }
  for player = 1, math.max(run.players, #(rules.paddle.sides or {})) do
    open[rules.paddle.sides and rules.paddle.sides[player] or "bottom"] = true
  end
  local size = rules.field
  local width = size.columns * size.brick_width
  local paddle_y = size.height - rules.paddle.lift - rules.paddle.height
  local scale, top = fit_on_screen(width, size.height)
  return {
    width = width,
    height = size.height,
    brick_width = size.brick_width,
    brick_height = size.brick_height,
    columns = math.floor(size.columns),
    -- Bricks stay a row clear of a ball that rests on the paddle.
    rows = math.max(1, math.floor((paddle_y - 2 * rules.ball.radius) / size.brick_height) - 1),
    paddle_y = paddle_y,
    paddle_height = rules.paddle.height,
    open = open,
    things = {},
    scale = scale,
    left = (gfx.width - width * scale) // 2,
    top = top,
  }
end

---@return (Brick|false)[]
function field.empty_row()
  local row = {}
  for column = 1, state.field.columns do
    row[column] = false
  end
  return row
end

---@param column integer
---@param row integer
---@return Brick|false|nil brick false for an empty cell, nil for one outside the grid
function field.brick_at(column, row) return state.bricks[row] and state.bricks[row][column] end

---@param brick Brick
---@return boolean
function field.stands(brick) return field.brick_at(brick.column, brick.row) == brick end

---@return Brick[]
function field.bricks()
  local all = {}
  for _, row in ipairs(state.bricks) do
    for _, brick in ipairs(row) do
      if brick then all[#all + 1] = brick end
    end
  end
  return all
end

-- Stands in for a kind that an edit has removed in mid-run.
local PLAIN = { points = 0, colour = "faint" }

---@param brick Brick
---@return BrickKind
function field.kind_of(brick) return rules.bricks[brick.kind] or PLAIN end

---Whether an ordinary ball can break it, and so whether it must go for the level to be cleared.
---@param brick Brick
---@return boolean
function field.is_breakable(brick)
  local kind = field.kind_of(brick)
  return not (kind.unbreakable or kind.needs_energy)
end

-- Where a breakable brick was last found. It is only the first place to look, so it need not be in `state`.
local likely_column, likely_row = 1, 1

---@return boolean
function field.is_cleared()
  local likely = field.brick_at(likely_column, likely_row)
  if likely and field.is_breakable(likely) then return false end
  for row, cells in ipairs(state.bricks) do
    for column = 1, #cells do
      if cells[column] and field.is_breakable(cells[column]) then
        likely_column, likely_row = column, row
        return false
      end
    end
  end
  for _, thing in ipairs(state.field.things) do
    if thing.must_break then return false end
  end
  return true
end

---@param cell Cell
---@return number x
---@return number y
---@return number width
---@return number height
function field.box(cell)
  local width, height = state.field.brick_width, state.field.brick_height
  return (cell.column - 1) * width, (cell.row - 1) * height, width, height
end

---@param cell Cell
---@return number x
---@return number y
function field.centre(cell)
  local x, y, width, height = field.box(cell)
  return x + width / 2, y + height / 2
end

---@param cell Cell
---@return boolean
function field.has_ball(cell)
  local x, y = field.centre(cell)
  for _, ball in ipairs(state.balls) do
    local across = math.abs(ball.x - x) < state.field.brick_width / 2 + ball.radius
    if across and math.abs(ball.y - y) < state.field.brick_height / 2 + ball.radius then return true end
  end
  return false
end

---@param cell Cell
---@return Cell[] cells the eight around it, whether in the grid or not
function field.around(cell)
  local cells = {}
  for row = cell.row - 1, cell.row + 1 do
    for column = cell.column - 1, cell.column + 1 do
      if row ~= cell.row or column ~= cell.column then table.insert(cells, { column = column, row = row }) end
    end
  end
  return cells
end

---@param x number
---@param y number
---@return number x
---@return number y
function field.to_screen(x, y)
  local scale = state.field.scale
  return state.field.left + x * scale, state.field.top + y * scale
end

return field
