mod { title = "Widescreen", about = "The field fills the screen, with wider bricks and a wider, faster paddle." }

local field, paddle = rules.field, rules.paddle
local old_width = field.columns * field.brick_width
local scale = math.min(1, 330 / field.height) -- a tall field is drawn smaller, and so can be wider still

field.fills_screen = true
field.brick_width = math.min(200, math.floor(588 / scale / field.columns))

local stretch = field.columns * field.brick_width / old_width
paddle.width, paddle.speed = math.floor(paddle.width * stretch), paddle.speed * stretch
paddle.widest = paddle.widest * stretch
