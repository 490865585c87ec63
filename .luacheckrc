std = "lua54"
self = false
globals = { "rules", "state" }
read_globals = {
  "action", "assets", "blocks", "class", "emit", "game", "gfx", "input", "mod", "mode", "on", "option", "options",
  "random", "run", "save", "sound", "timer",
}

files["**/tests"] = { read_globals = { "test" } }

-- Annotations declare the API as empty functions.
local annotations = { ignore = { "11.", "12.", "21.", "241" } }
files["games/lib/types"] = annotations
files["**/types.lua"] = annotations

-- The host's own Lua replaces built-ins and defines the API.
files["src/script/lua"] = { ignore = { "121", "122", "131", "142" }, globals = { "test" } }
