# A screen reader says these in place of a diagram. {points} is a list such as "C3, D4".
diagram.grid: Go board, {width} by {height}.
diagram.crop: Part of a {width} by {height} Go board, from {from} to {to}.
diagram.hexagon: CrystalGo board.
diagram.flips: "Flipped from the starting tiles at: {points}."
diagram.stones.black: "Black stones: {points}."
diagram.stones.white: "White stones: {points}."
diagram.mark.circle: "Marked with a circle: {points}."
diagram.mark.square: "Marked with a square: {points}."
diagram.mark.triangle: "Marked with a triangle: {points}."
diagram.mark.cross: "Marked with a cross: {points}."
diagram.shown.dead: "Dead stones: {points}."
diagram.shown.territory-black: "Black’s territory: {points}."
diagram.shown.territory-white: "White’s territory: {points}."
diagram.label: Label {label} on {point}.
diagram.move.black: "Move {number}: Black {point}."
diagram.move.white: "Move {number}: White {point}."
diagram.arrow: An arrow from {from} to {to}.
diagram.line: A line from {from} to {to}.
# What stands between the items of a list, with any space.
list.separator: ", "
