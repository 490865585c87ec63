-- `require`, which runs each of a game's files once.

---@type table<string, any>
local host = ...

local error = error

local LOADING = {}
local modules = {}
host.modules = modules

function host.run_file(file)
  if modules[file] == LOADING then error(file .. " is required again before it has finished loading", 0) end
  if modules[file] == nil then
    local chunk = host.compile(file)
    modules[file] = LOADING
    local module = chunk()
    modules[file] = module == nil or module
  end
  return modules[file]
end

function require(name)
  local module = host.run_file(host.find_module(name))
  return module
end
