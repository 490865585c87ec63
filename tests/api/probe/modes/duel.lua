mode { players = 2, options = { volume = 7 } }
