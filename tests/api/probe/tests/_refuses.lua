-- Declares a case in which `call` must stop the game with these words.
return function(words, call) test(words, { fails = words }, call) end
