local adventure = {}

adventure.WORLDS = { "meadow", "reef", "forge", "peak", "orbit" }

-- Has the map believe that every level has three stars, and plays one.
function adventure.play(t, index)
  for _, world in ipairs(adventure.WORLDS) do
    for place = 1, 6 do
      state.map.bests[world .. " " .. place] = { score = 1, is_flawless = true, is_swift = true }
    end
  end
  state.map.chosen = index
  t.press("ui_confirm")
end

return adventure
