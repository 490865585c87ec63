-- benches/love/sprites does the same work in LÖVE: change both or neither.
game { title = "Sprites", about = "Turning sprites over a scrolling tile map, which measure the host." }

local TILE, COLUMNS, ROWS = 16, 200, 24

local function any_speed() return rules.speed * (2 * math.random() - 1) end

on("start", function()
  state.map, state.swarm = {}, {}
  for row = 1, ROWS do
    state.map[row] = {}
    for column = 1, COLUMNS do
      state.map[row][column] = math.random(4)
    end
  end
  for _ = 1, rules.sprites do
    local x, y = gfx.width * math.random(), gfx.height * math.random()
    table.insert(state.swarm, { x = x, y = y, vx = any_speed(), vy = any_speed(), angle = 0, spin = any_speed() / 20 })
  end
end)

on("tick", function()
  local swarm, right, bottom = state.swarm, gfx.width, gfx.height
  for index = 1, #swarm do
    local sprite = swarm[index]
    sprite.x, sprite.y, sprite.angle = sprite.x + sprite.vx, sprite.y + sprite.vy, sprite.angle + sprite.spin
    if sprite.x < 0 or sprite.x > right then sprite.vx = -sprite.vx end
    if sprite.y < 0 or sprite.y > bottom then sprite.vy = -sprite.vy end
  end
end)

on("draw", function()
  gfx.tiles("sheet.png", state.map, -(run.tick % 2000), -8, { size = TILE })
  local swarm, paint, style = state.swarm, gfx.image, { region = { 0, TILE, TILE, TILE }, origin = "center" }
  for index = 1, #swarm do
    local sprite = swarm[index]
    style.angle = sprite.angle
    paint("sheet.png", sprite.x, sprite.y, style)
  end
end)
