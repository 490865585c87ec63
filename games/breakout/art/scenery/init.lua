-- What stands behind the field. Each scene is a file in this folder.

---@class Scene
---@field draw fun() fills the screen
---@field trim Colour of the field's walls

local scenery = {}

scenery.NAMES = { "meadow", "reef", "forge", "peak", "orbit" }

local LEVELS_A_SCENE = 5

---@type table<string, Scene>
scenery.scenes = {}
for _, name in ipairs(scenery.NAMES) do
  scenery.scenes[name] = require("art.scenery." .. name)
end

---The scenes take turns, a few levels each.
---@param number integer a level's
---@return string
function scenery.name_for(number) return scenery.NAMES[(number - 1) // LEVELS_A_SCENE % #scenery.NAMES + 1] end

---@return Scene
function scenery.now()
  local scenes = scenery.scenes
  return scenes[state.field.scenery] or scenes[rules.field.scenery] or scenes[scenery.name_for(state.level.number)]
end

return scenery
