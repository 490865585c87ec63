-- Deals one of each piece in a random order, and then again.

---@type Dealer
return {
  deal = function(names, memory, dice)
    if #memory == 0 then dice:shuffle(table.move(names, 1, #names, 1, memory)) end
    return table.remove(memory)
  end,
}
