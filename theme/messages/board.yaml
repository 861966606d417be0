# The player who has the black stones.
board.color.black: Black
# The player who has the white stones.
board.color.white: White
# Read out by screen readers on entering a board.
board.keys: Arrow keys move between points. Enter chooses a point. Escape clears the choice.
board.cleared: Nothing is selected.
# On touch screens the first tap only previews. {point} is a name such as E5.
board.tap-again: Tap {point} again to play there.

# {point} is a name such as E5.
board.move.place.black: Black plays {point}.
board.move.place.white: White plays {point}.
# In CrystalGo, a flip turns the three lines around a point.
board.move.flip.black: Black flips at {point}.
board.move.flip.white: White flips at {point}.
board.move.pass.black: Black passes.
board.move.pass.white: White passes.
board.move.resign.black: Black resigns.
board.move.resign.white: White resigns.
# {points} is a list such as "A1 and B1".
board.capture.few.black:
  one: "Black captures {count} stone: {points}."
  other: "Black captures {count} stones: {points}."
board.capture.few.white:
  one: "White captures {count} stone: {points}."
  other: "White captures {count} stones: {points}."
board.capture.many.black:
  one: Black captures {count} stone.
  other: Black captures {count} stones.
board.capture.many.white:
  one: White captures {count} stone.
  other: White captures {count} stones.

# Shown when a stone is selected. A liberty is an empty point next to a group.
board.group.atari.black: "This black group is in atari: its last liberty is {point}."
board.group.atari.white: "This white group is in atari: its last liberty is {point}."
board.group.few.black:
  one: "This black group has {count} liberty: {points}."
  other: "This black group has {count} liberties: {points}."
board.group.few.white:
  one: "This white group has {count} liberty: {points}."
  other: "This white group has {count} liberties: {points}."
board.group.many.black:
  one: This black group has {count} liberty.
  other: This black group has {count} liberties.
board.group.many.white:
  one: This white group has {count} liberty.
  other: This white group has {count} liberties.

# Names the pair of buttons Place and Flip.
board.mode.label: Kind of move
# A verb, on a small button: put a stone on the board.
board.mode.place: Place
# A verb, on a small button: turn the three lines around a point.
board.mode.flip: Flip
board.flip.choose: Choose a ringed point to see its flip.
board.flip.preview: This flip joins {point} to {points}.
board.flip.captures:
  one: It captures {count} stone.
  other: It captures {count} stones.
# Read out after the preview of a flip.
board.flip.commit: To make it, choose the point again or press “Play flip”.
# A button that makes the flip being previewed.
board.flip.play: Play flip

# A point's spoken name. The board.state, board.mark, board.label and board.links phrases may follow, after commas.
board.point.empty: "{point}, empty"
board.point.black: "{point}, black stone"
board.point.white: "{point}, white stone"
board.state.last: last move
board.state.flipped: just flipped
board.state.ko: closed by ko
board.state.dead: marked dead
board.state.territory-black: counts for Black
board.state.territory-white: counts for White
board.state.leaning-black: probably Black's
board.state.leaning-white: probably White's
board.state.neutral: counts for nobody
board.state.open: gap in a border
board.state.group: in the selected group
board.state.liberty: liberty
board.state.center: can be flipped
board.state.barred: cannot be flipped now
board.state.doomed: would be captured
# The stones that an exercise is about.
board.state.target: target
board.state.atari: in atari
board.state.hint: hint
board.state.good: good move
board.state.bad: mistake
board.mark.circle: marked with a circle
board.mark.square: marked with a square
board.mark.triangle: marked with a triangle
board.mark.cross: marked with a cross
# {label} is a letter or a number written on the point.
board.label: labelled {label}
# The points at the other end of this point's lines.
board.links: joined to {points}

refusal.no-such-point: The board has no such point.
refusal.occupied: There is already a stone on that point.
refusal.suicide: That would leave your own stones with no liberty, and it captures nothing.
refusal.ko: "This is a ko: you may not take back at once. Play somewhere else first."
refusal.repetition: That would bring back a position that this game has already had.
refusal.not-a-center: A flip needs an empty point inside the board with exactly three lines.
refusal.no-flips: This game has no flips.
refusal.game-over: The game is over.
refusal.action-limit: This game has reached the limit of 4,096 moves, so play stops here.
refusal.bad-size: This game cannot be played on a board of that size.
refusal.bad-handicap: That handicap cannot be used on this board.

# A button that makes a large board twice as big, on a phone.
board.zoom: Zoom
