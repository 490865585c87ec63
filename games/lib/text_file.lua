-- For reading levels and other text that players write.

local text_file = {}

---Each line's number and its trimmed text, but for blank lines and comments that start with `--`:
---`for number, line in text_file.lines(assets.read(file)) do`.
---@param text string
---@return fun(): integer?, string
function text_file.lines(text)
  local raw_lines, number = text:gsub("\r\n?", "\n"):gsub("\u{a0}", " "):gmatch("([^\n]*)\n?"), 0
  return function()
    for raw in raw_lines do
      number = number + 1
      local first = raw:find("%S")
      local line = first and raw:match(".*%S", first)
      if line and line:sub(1, 2) ~= "--" then return number, line end
    end
    return nil, ""
  end
end

---Stops with an error that the arcade shows at that line of that file.
---@param file string
---@param number integer
---@param why string
function text_file.refuse(file, number, why) error(("%s:%d: %s"):format(file, number, why), 0) end

return text_file
