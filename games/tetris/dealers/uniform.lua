-- Every piece is as likely as any other, every time.

---@type Dealer
return {
  deal = function(names, _, dice) return dice:pick(names) end,
}
