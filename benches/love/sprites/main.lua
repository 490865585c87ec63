-- The twin of benches/games/sprites. `love benches/love/sprites SPRITES FRAMES` prints what `arcade bench` does.
-- The map is a sprite batch that is filled once, which is LÖVE's quickest way to draw one.
local WIDTH, HEIGHT, SPEED, TILE, COLUMNS, ROWS = 640, 360, 2, 16, 200, 24
local graphics, clock = love.graphics, love.timer.getTime

local function any_speed() return SPEED * (2 * math.random() - 1) end

local function read_sheet()
  local file = assert(io.open(love.filesystem.getSource() .. "/../../games/sprites/sheet.png", "rb"))
  local bytes = love.filesystem.newFileData(file:read("*a"), "sheet.png")
  file:close()
  return graphics.newImage(bytes)
end

local function new_map(sheet)
  local map = graphics.newSpriteBatch(sheet, COLUMNS * ROWS, "static")
  for row = 0, ROWS - 1 do
    for column = 0, COLUMNS - 1 do
      map:add(graphics.newQuad(math.random(0, 3) * TILE, 0, TILE, TILE, sheet), column * TILE, row * TILE)
    end
  end
  return map
end

local function new_swarm(size)
  local swarm = {}
  for _ = 1, size do
    local x, y = WIDTH * math.random(), HEIGHT * math.random()
    table.insert(swarm, { x = x, y = y, vx = any_speed(), vy = any_speed(), angle = 0, spin = any_speed() / 20 })
  end
  return swarm
end

local function tick(swarm)
  for index = 1, #swarm do
    local sprite = swarm[index]
    sprite.x, sprite.y, sprite.angle = sprite.x + sprite.vx, sprite.y + sprite.vy, sprite.angle + sprite.spin
    if sprite.x < 0 or sprite.x > WIDTH then sprite.vx = -sprite.vx end
    if sprite.y < 0 or sprite.y > HEIGHT then sprite.vy = -sprite.vy end
  end
end

local function draw(frame, map, swarm, sheet, region)
  graphics.clear()
  graphics.draw(map, -(frame % 2000), -8)
  for index = 1, #swarm do
    local sprite = swarm[index]
    graphics.draw(sheet, region, sprite.x, sprite.y, sprite.angle, 1, 1, TILE / 2, TILE / 2)
  end
end

local function present(picture)
  graphics.setCanvas()
  graphics.draw(picture, 0, 0, 0, graphics.getWidth() / WIDTH)
  graphics.present()
end

local function percentile_ms(seconds, percent)
  table.sort(seconds)
  return 1000 * seconds[math.ceil(#seconds * percent / 100)]
end

function love.load(arguments)
  graphics.setDefaultFilter("nearest")
  local sheet, picture = read_sheet(), graphics.newCanvas(WIDTH, HEIGHT)
  local map, swarm = new_map(sheet), new_swarm(tonumber(arguments[1]))
  local region = graphics.newQuad(0, TILE, TILE, TILE, sheet)
  local frames, scripts = {}, {}
  for frame = 1, tonumber(arguments[2]) do
    local start = clock()
    love.event.pump()
    tick(swarm)
    graphics.setCanvas(picture)
    draw(frame, map, swarm, sheet, region)
    table.insert(scripts, clock() - start)
    present(picture)
    table.insert(frames, clock() - start)
  end
  local line = '{"frame_ms":%f,"p99_ms":%f,"script_ms":%f}'
  print(line:format(percentile_ms(frames, 50), percentile_ms(frames, 99), percentile_ms(scripts, 50)))
  love.event.quit()
end
