-- `require`, which runs each of a game's files once.

---@type table<string, any>
local host = ...

local error, setmetatable, running, status = error, setmetatable, coroutine.running, coroutine.status

---What each file returned, and the files in the order in which they ended.
---@type table<string, any>, string[]
local modules, finished = {}, {}
host.modules, host.finished_files = modules, finished

---The coroutine in which each unfinished file is running.
---@type table<string, thread>
local loading = {}

-- A file that fails may be tried again. `pcall` would see to that too, but lose the error's traceback.
local Attempt = { __close = function(attempt) loading[attempt.file] = nil end }

---Looks in the folders that the calling script can see.
---Unlike plain Lua's, it gives the module alone, and not its file as well.
---@param name string
function require(name)
  local file = host.find_module(name)
  local module = host.run_file(file, name, file)
  return module
end

---@param file string
---@param ... string what the file gets as `...`
function host.run_file(file, ...)
  if modules[file] ~= nil then return modules[file] end
  if loading[file] and status(loading[file]) ~= "dead" then
    error(file .. " is required again before it has finished loading", 0)
  end
  local chunk = host.compile(file)
  local _ <close> = setmetatable({ file = file }, Attempt)
  loading[file] = running()
  local module = chunk(...)
  modules[file] = module == nil or module
  finished[#finished + 1] = file
  host.remember_late_module(file)
  return modules[file]
end
