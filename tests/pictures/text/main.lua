-- Four scripts in both faces at two sizes, and then characters that no font has.
local samples = {
  "Jack's 12 zebras: déjà vu, Łódź, Việt?",
  "Γαζίες, ψυχή, φως, θάλασσα, ξύδι, πέρα",
  "Съешь же ещё этих булок, да выпей чаю",
  "贪吃蛇，游戏结束。俄羅斯方塊「繼續」 Lv 9",
  "[กع😀𠀀]",
}

on("draw", function()
  gfx.clear("#123")
  local y = 4
  for size = 1, 2 do
    for _, font in ipairs { "text", "title" } do
      local style = { font = font, size = size }
      for _, sample in ipairs(samples) do
        gfx.text(sample, 8, y, font == "text" and "#fff" or "#fc3", style)
        y = y + select(2, gfx.measure(sample, style)) + (font == "title" and 2 * size or 0)
      end
    end
  end
end)
