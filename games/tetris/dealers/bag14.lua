-- Deals from a bag that holds two of each piece.

local bag = require("dealers.bag7")

---@type Dealer
return {
  deal = function(names, memory, dice)
    local twice = table.move(names, 1, #names, #names + 1, { table.unpack(names) })
    return bag.deal(twice, memory, dice)
  end,
}
