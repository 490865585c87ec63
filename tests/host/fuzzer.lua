-- A game that calls every function of the API with arguments drawn at random.

action("a", "A")

local board = blocks.board(6, 8)
local shape = blocks.shape { turns = { { "##" }, { "#", "#" } }, kicks = { { [2] = { { 1 << 40, -1 << 40 } } } } }
local loop = {}
loop[1] = loop

-- stylua: ignore
local NUMBERS = { 1, 1, 1, 2, 2, 3, 0, -1, 0.5, 64, 1e-300, 1e300, -1e300, math.huge, -math.huge, 0 / 0,
  math.maxinteger, math.mininteger, 1 << 31 }
-- stylua: ignore
local OTHERS = { true, false, "", "a", "#fff", "#fff", "dots.png", "C4 E4", "\xff\0", "中é", ("x"):rep(300), board,
  shape, print, loop, {}, { 1, 2, 3, 4, 5, 6 }, { "#" }, { { "#" } } }
-- stylua: ignore
local FIELDS = { "size", "wrap", "scale", "region", "opacity", "turns", "kicks", "turn", "x", "y", "half", "instant",
  "notes", "step", "volume", "pitch", "wave", "slide", "attack", "release" }

local dice = random("fuzz")

local function any(depth)
  local kind = dice:int(10)
  if kind <= 5 then return dice:pick(NUMBERS) end
  if kind <= 8 or depth == 2 then return dice:pick(OTHERS) end
  return { [dice:pick(FIELDS)] = any(depth + 1), [dice:pick { "notes", "x", "y" }] = dice:pick { "C4", 1 } }
end

-- Each with the arguments that get it past its first checks.
local calls = {}
local function add(call, ...) table.insert(calls, { call = call, lead = { ... } }) end

for _, module in ipairs { assets, blocks, gfx, input, save, sound, timer } do
  for _, call in pairs(module) do
    if type(call) == "function" and call ~= timer.every then
      add(call)
      add(call, "a")
      add(call, "dots.png")
    end
  end
end
for name in ("fits drop turn place placements route"):gmatch("%S+") do
  add(board[name], board, shape, 1)
end
for name in ("get set remove_row push_row clone heights clear_lines"):gmatch("%S+") do
  add(board[name], board)
end
for name in ("int float pick"):gmatch("%S+") do
  add(dice[name], random("other"))
end
add(shape.cells, shape)
add(class)
add(require)

local function try_some()
  local accepted = 0
  for _ = 1, 200 do
    local entry = dice:pick(calls)
    local arguments = { table.unpack(entry.lead) }
    for _ = 1, dice:int(0, 6) do
      table.insert(arguments, any(0))
    end
    accepted = accepted + (pcall(entry.call, table.unpack(arguments)) and 1 or 0)
  end
  return accepted
end

on("start", function()
  state.accepted, state.refused = 0, 0
end)

on("tick", function()
  local accepted = try_some()
  state.accepted, state.refused = state.accepted + accepted, state.refused + 200 - accepted
end)

on("draw", try_some)
