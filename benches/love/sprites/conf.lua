function love.conf(settings)
  settings.window.width = 1280
  settings.window.height = 720
  settings.window.vsync = 0
  -- `arcade bench` opens no speaker either.
  settings.modules.audio = false
end
