-- How the map looks.

local attempts = require("menus.attempts")
local card = require("menus.card")
local draw_creature = require("creatures.draw").creature
local hud = require("lib.hud")
local icons = require("lib.icons")
local layout = require("map_layout")
local menu = require("lib.menu")
local scenery = require("art.scenery")
local thumbnail = require("menus.thumbnail")
local worlds = require("worlds")

local HOP_TICKS = 14

---A line of stepping stones, which are bright if the way is open.
local function road(from_x, from_y, to_x, to_y, is_open)
  local count = math.sqrt((to_x - from_x) ^ 2 + (to_y - from_y) ^ 2) // 11
  for stone = 0, count do
    local share = stone / count
    local x, y = from_x + (to_x - from_x) * share, from_y + (to_y - from_y) * share * share * (3 - 2 * share)
    gfx.rect(x - 3, y - 2, 7, 6, "#0b0e1c90")
    gfx.rect(x - 2, y - 1, 5, 3, is_open and "#fff3c4" or "#7a83ad")
  end
end

---@param spots MapSpot[]
---@param bests table<string, LevelBest>
local function roads(spots, bests)
  local stops = worlds.stops()
  for place, spot in ipairs(spots) do
    local stop, x, y = stops[spot.index], spot.middle_x, spot.middle_y
    local from, is_open = spots[stop.is_secret and layout.FORK or place - 1], worlds.is_open(bests, stop)
    if from then road(from.middle_x, from.middle_y, x, y, is_open) end
    if not from and stop.before then road(0, 166, x, y, is_open) end
    if stop.is_boss and stop.after then road(x, y, gfx.width, 166, bests[stop.key] ~= nil) end
  end
end

---@param level Level
---@return CreatureKind?
local function boss_of(level)
  for letter in table.concat(level.bricks):gmatch("[^.]") do
    local creature = rules.creatures[rules.bricks[letter].creature]
    if creature and creature.is_boss then return creature end
  end
end

---@param spot MapSpot
---@param bests table<string, LevelBest>
local function draw_stop(spot, bests)
  local stop, x, y = worlds.stops()[spot.index], spot.middle_x, spot.middle_y
  local is_open, best, boss = worlds.is_open(bests, stop), bests[stop.key], stop.is_boss and boss_of(stop.level)
  if boss then
    local top = y - boss.height / 2 + 2 * math.sin(run.tick / 16)
    draw_creature(boss, x - boss.width / 2, top, boss.width, boss.height)
    if not is_open then menu.button { x = x - 10, y = y + 31, width = 20, height = 16, icon = icons.lock } end
  else
    local colour = not is_open and "#4a5384" or best and "green" or stop.is_secret and "purple" or "accent"
    gfx.rect(x - 22, y - 13, 44, 28, rules.palette.ground)
    hud.block(x - 20, y - 11, 40, 23, colour)
    if is_open then hud.banner(stop.is_secret and "?" or stop.place, x, y - 8, "#ffffff") end
    if not is_open then menu.icon(icons.lock, x - 4, y - 5, rules.palette.text) end
  end
  for star = 1, is_open and 3 or 0 do
    card.star(x + (star - 2) * 12, y + (boss and 38 or 23), 1, star <= attempts.stars(best))
  end
end

---The cursor is a ball, which hops from stop to stop and bounces on the chosen one.
---@param spots MapSpot[]
---@param open MapState
local function draw_ball(spots, open)
  local first = spots[1].index
  local to = spots[open.chosen - first + 1]
  local from, share = spots[open.from - first + 1] or to, math.min(1, (run.tick - open.moved_at) / HOP_TICKS)
  local function top_of(spot) return spot.middle_y - (worlds.stops()[spot.index].is_boss and 36 or 19) end
  local x = from.middle_x + (to.middle_x - from.middle_x) * share
  local y = top_of(from) + (top_of(to) - top_of(from)) * share
  y = y - 18 * math.abs(math.sin((run.tick - open.moved_at) * math.pi / (2 * HOP_TICKS)))
  gfx.circle(x, y, 11, "#ffffff30")
  gfx.circle(x, y, 8, rules.palette.ground)
  gfx.circle(x, y, 7, "#b8c0e0")
  gfx.circle(x - 1, y - 1, 5.5, "#ffffff")
end

---@param stop Stop
---@param bests table<string, LevelBest>
---@return string
local function what_opens(stop, bests)
  if not stop.is_secret then return ("Clear %s to open it."):format(worlds.stops()[stop.before].level.title) end
  local needed = rules.adventure.secret_stars
  return ("It opens for %d of this world's stars.\nYou have %d."):format(needed, (worlds.stars(bests, stop.world)))
end

---@param stop Stop
---@param bests table<string, LevelBest>
local function draw_card(stop, bests)
  local box, palette, best = layout.CARD, rules.palette, bests[stop.key]
  local is_open, x = worlds.is_open(bests, stop), box.x + 118
  hud.panel(box.x, box.y, box.width, box.height)
  gfx.rect(box.x + 4, box.y + 4, 106, 64, palette.ground)
  local is_hidden = stop.is_secret and not is_open
  if is_hidden then hud.banner("?", box.x + 57, box.y + 24, "purple", 3) end
  if not is_hidden then thumbnail.draw(stop.level.bricks, box.x + 4, box.y + 4, 106, 64) end
  local title = ("%d-%d %s"):format(stop.world, stop.place, is_hidden and "A secret" or stop.level.title)
  gfx.text(title, x, box.y + 8, palette.accent, { font = "title" })
  if not is_open then return gfx.text(what_opens(stop, bests), x, box.y + 26, palette.faint, { wrap = 290 }) end
  for line, goal in ipairs(card.goals(best, stop.par)) do
    card.star(x + 4, box.y + 15 + 14 * line, 1, goal[2])
    gfx.text(goal[1], x + 14, box.y + 9 + 14 * line, goal[2] and palette.text or palette.faint)
  end
  if best then hud.figure("Best", best.score, x + 102, box.y + 23, 100, "text") end
  local play = layout.PLAY
  menu.button {
    x = play.x,
    y = play.y,
    width = play.width,
    height = play.height,
    label = "Play",
    colour = palette.accent,
  }
end

---@param world integer
---@param bests table<string, LevelBest>
local function draw_heading(world, bests)
  local middle, count = gfx.width / 2, #rules.adventure.worlds
  gfx.text(("World %d of %d"):format(world, count), middle, 8, rules.palette.text, { align = "center" })
  hud.banner(rules.adventure.worlds[world].title, middle, 24, "#ffffff", 3)
  card.star(572, 34, 2, true)
  gfx.text(("%d/%d"):format(worlds.stars(bests)), 586, 30, rules.palette.text, { font = "title" })
  for side, box in ipairs(layout.ARROWS) do
    local button = { x = box.x, y = box.y, width = box.width, height = box.height }
    button.icon = side == 1 and icons.left or icons.right
    if side == 1 and world > 1 or side == 2 and world < count then menu.button(button) end
  end
end

---@param open MapState
return function(open)
  local stop = worlds.stops()[open.chosen]
  if not stop then return end -- an edit has taken it away, and the next tick moves the cursor
  local spots = layout.spots(stop.world)
  scenery.now().draw()
  roads(spots, open.bests)
  for _, spot in ipairs(spots) do
    draw_stop(spot, open.bests)
  end
  draw_ball(spots, open)
  draw_heading(stop.world, open.bests)
  draw_card(stop, open.bests)
  gfx.rect(0, gfx.height - 17, gfx.width, 17, rules.palette.ground)
  menu.help {
    { "Level", "ui_left", "ui_right" },
    { "Secret level", "ui_up" },
    { "World", "ui_previous", "ui_next" },
    { "Play", "ui_confirm" },
  }
end
