return { paint = function() end }
