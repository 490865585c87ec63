local function sum(buttons, answer)
  test(buttons, function(t)
    for button in buttons:gmatch("%S+") do
      t.press(button)
    end
    t.equal(state.display, answer)
  end)
end

sum("1 2 add 3 0 equals", "42")
sum("2 add 3 multiply 4 equals", "20")
sum("1 divide 8 equals", "0.125")
sum("point 1 add point 2 equals", "0.3")
sum("1 point point 5", "1.5")
sum("5 subtract sign 3 equals", "8")
sum("7 sign sign", "7")
sum("6 add multiply 7 equals", "42")
sum("0 multiply 5 sign equals", "0")
sum("1 divide 0 equals", "Error")
sum("1 divide 0 equals add 4 equals", "4")
sum("9 add 9 clear 2 equals", "2")

test("a click presses the button under the pointer", function(t)
  t.point(230, 150)
  t.press("click")
  t.point(10, 10)
  t.press("click")
  t.equal(state.display, "7")
end)
