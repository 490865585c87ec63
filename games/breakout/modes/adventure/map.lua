-- The map: a page for each world, with a cursor that any device can move.

local attempts = require("menus.attempts")
local draw = require("draw_map")
local layout = require("map_layout")
local menu = require("lib.menu")
local sounds = require("lib.sounds")
local worlds = require("worlds")

local map = {}

---@param index integer
local function move_to(index)
  local open, stop = assert(state.map), worlds.stops()[index]
  if not stop or index == open.chosen then return end
  open.from, open.chosen, open.moved_at = open.chosen, index, run.tick
  local scenery = rules.adventure.worlds[stop.world].scenery
  state.field.scenery, state.field.tune = scenery, scenery
  sound.play(sounds.blip)
end

---@param index integer the stop to put the cursor on
---@param from integer? where it hops from
function map.open(index, from)
  attempts.stop(rules.adventure.worlds[worlds.stops()[index].world].scenery)
  state.map =
    { chosen = index, from = from or index, moved_at = run.tick, opened_at = run.tick, bests = worlds.bests() }
end

---@param step integer
local function turn_page(step)
  local world = worlds.stops()[state.map.chosen].world + step
  for index, stop in ipairs(worlds.stops()) do
    if stop.world == world then return move_to(index) end
  end
end

---Puts the cursor on the stop at this point, and says whether there is one.
---@return boolean
local function point(x, y)
  local spot = menu.box_at(layout.spots(worlds.stops()[state.map.chosen].world), x, y)
  if spot then move_to(spot.index) end
  return spot ~= nil
end

---Left and right follow the road. Up and down leave it for the secret level, and come back.
local function steer()
  local dx, dy = menu.direction()
  local index = state.map.chosen
  local stop = worlds.stops()[index]
  if stop.is_secret then
    if dx ~= 0 or dy > 0 then move_to(index - stop.place + layout.FORK) end
  elseif dy < 0 then
    local spots = layout.spots(stop.world)
    move_to(spots[#spots].index)
  elseif dx ~= 0 then
    move_to(dx > 0 and (stop.after or index) or stop.before or index)
  end
end

---@param press MenuPress
---@return boolean is_pick
local function answer(press)
  local is_click = press.action == "ui_click"
  local _, arrow = menu.box_at(is_click and layout.ARROWS or {}, press.x, press.y)
  if press.action == "ui_previous" or arrow == 1 then turn_page(-1) end
  if press.action == "ui_next" or arrow == 2 then turn_page(1) end
  if is_click then return point(press.x, press.y) or menu.box_at({ layout.PLAY }, press.x, press.y) ~= nil end
  return press.action == "ui_confirm"
end

---Says what happens when an open level is chosen. Call it once, while loading.
---@param pick fun(index: integer)
function map.on_pick(pick)
  on("tick", function()
    local open = state.map
    if not open then return end
    run.idle()
    input.pointing()
    if open.opened_at == run.tick then return end -- the press that opened it must not choose from it
    open.chosen, open.from = math.min(open.chosen, #worlds.stops()), math.min(open.from, #worlds.stops())
    local x, y, has_moved = input.pointer()
    if has_moved then point(x, y) end
    steer()
    for _, press in ipairs(menu.presses()) do
      if answer(press) then
        if not worlds.is_open(open.bests, worlds.stops()[open.chosen]) then return sound.play(sounds.hurt) end
        state.map = nil
        return pick(open.chosen)
      end
    end
  end, menu.ORDER)
end

on("draw", function()
  if state.map then draw(state.map) end
end, menu.ORDER)

return map
