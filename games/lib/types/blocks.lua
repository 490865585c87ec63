---@meta
-- For editors: the block core. Columns, rows and turns count from 1, with row 1 at the bottom, and a
-- piece's `x, y` is the bottom-left cell of its box.

blocks = {}

---@class Shape
---@field turns integer how many it has
local Shape = {}

---The filled cells, as offsets from the box's corner, left to right and top down.
---@param turn integer
---@return { x: integer, y: integer }[]
function Shape:cells(turn) end

---@param turn integer
---@return integer width
---@return integer height
function Shape:size(turn) end

---Each turn is a list of rows, top first, where a dot, a space or a 0 is empty.
---`kicks[from][to]` lists the `{ x, y }` offsets to try once turning in place has failed.
---@param info { turns: string[][], kicks: table<integer, table<integer, integer[][]>>? }
---@return Shape
function blocks.shape(info) end

---@class Board
---@field width integer
---@field height integer
local Board = {}

---@param width integer up to 32
---@param height integer up to 64
---@return Board
function blocks.board(width, height) end

---@param shape Shape
---@param turn integer
---@param x integer
---@param y integer
---@return boolean
function Board:fits(shape, turn, x, y) end

---@param shape Shape
---@param turn integer
---@param x integer
---@param y integer
---@return integer y where the piece comes to rest
function Board:drop(shape, turn, x, y) end

---Turns in place, or else by the first kick that fits. Gives nil where none does.
---@param shape Shape
---@param turn integer
---@param x integer
---@param y integer
---@param steps integer 1 for the next turn, -1 for the one before
---@return integer? turn
---@return integer x
---@return integer y
---@return integer kick its number, or 0 for none
function Board:turn(shape, turn, x, y, steps) end

---Locks a piece, over other cells if need be.
---@param shape Shape
---@param turn integer
---@param x integer
---@param y integer
---@param tag (integer|integer[])? 1 unless given; a list has one for each of `shape:cells(turn)`
function Board:place(shape, turn, x, y, tag) end

---@param x integer
---@param y integer
---@return integer? tag nil for an empty cell, or one off the board
function Board:get(x, y) end

---@param x integer
---@param y integer
---@param tag integer? nil empties the cell
function Board:set(x, y, tag) end

---@return integer[] rows lowest first
function Board:full_lines() end

---Removes the full rows.
---@return integer[] rows the numbers that they had, lowest first
function Board:clear_lines() end

---@param y integer
function Board:remove_row(y) end

---Pushes a row in from below.
---@param tags (integer|false)[] false for an empty cell
---@return boolean overflowed whether cells were pushed out at the top
function Board:push_row(tags) end

---@return integer[] heights for each column, its highest filled row
function Board:heights() end

---@return integer holes empty cells with a filled one somewhere above
function Board:holes() end

---@return boolean
function Board:is_empty() end

---@return Board
function Board:clone() end

---What holds a cell to the next: that they touch, that they also have the same tag, or nothing.
---@alias Bond "touch"|"tag"|"none"

---The cells that hang together. Groups, and the cells in each, go from the bottom row up.
---@param bond Bond? "touch" unless given
---@return { x: integer, y: integer }[][]
function Board:groups(bond) end

---Lets each group fall, in one piece, as far as it can.
---@param bond Bond? "touch" unless given
---@return { x: integer, y: integer, to: integer }[] falls each cell that fell, lowest first, with its new row
function Board:settle(bond) end

---@class Place
---@field turn integer
---@field x integer
---@field y integer

---@alias Move "left"|"right"|"down"|"cw"|"ccw"|"half"

---@class Movement
---@field half boolean? the piece may also turn two steps at once
---@field instant boolean? it falls to the stack at the start and after every move

---Every place where the piece can come to rest. Places that cover the same cells count once.
---@param shape Shape
---@param turn integer
---@param x integer
---@param y integer
---@param movement Movement?
---@return Place[]
function Board:placements(shape, turn, x, y, movement) end

---The fewest moves after which a straight drop covers the cells of `goal`, or nil if none do.
---@param shape Shape
---@param turn integer
---@param x integer
---@param y integer
---@param goal Place
---@param movement Movement?
---@return Move[]?
function Board:route(shape, turn, x, y, goal, movement) end
