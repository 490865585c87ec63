-- A file of puzzles that is dropped on the window joins the others in puzzles/.

on("assets.dropped", function(e)
  local text = "\n" .. e.text:lower()
  if not (text:find("\n[ \t]*puzzle[ \t]*:") and text:find("\n[ \t]*queue[ \t]*:")) then return end
  require("training.files").parse(e.text, e.name)
  e.file = ("puzzles/%s.txt"):format(e.name:match("^(.+)%.[Tt][Xx][Tt]$") or e.name)
end)
