-- Rolls a die with one face too many. On that face, or on a repeat, it rolls once more.

---@type Dealer
return {
  deal = function(names, memory, dice)
    local name = names[dice:int(#names + 1)]
    if not name or name == memory.last then name = dice:pick(names) end
    memory.last = name
    return name
  end,
}
