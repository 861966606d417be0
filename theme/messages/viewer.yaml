# The spoken name of a board on which the reader steps through moves.
viewer.board: Board to step through
viewer.controls: Steps
# The spoken name of the slider that runs from the first move to the last.
viewer.slider: Position in the game
viewer.first: First position
viewer.back: Back
viewer.next: Next
viewer.last: Last position
# The position before any move.
viewer.start: Start
viewer.move: Move {number}
# Above the buttons for the different moves that a game file shows from this position.
viewer.variations: Choose a line to follow
# A button. {letter} is A, B, C…, as shown on the board. {move} is a whole sentence such as "Black plays C3."
viewer.variation: "{letter}: {move}"
# In place of a move, where a line goes on with stones that are set up by hand.
viewer.setup: Another position.
viewer.main-line: Back to the main line

viewer.draw: The game is a draw.
viewer.won.points.black:
  one: Black wins by {count} point.
  other: Black wins by {count} points.
viewer.won.points.white:
  one: White wins by {count} point.
  other: White wins by {count} points.
viewer.won.other.black: Black wins.
viewer.won.other.white: White wins.

# A game has stopped to ask the reader for the next move.
viewer.ask: Where would you play next?
viewer.ask.waiting: Choose a point first, or press “Show the move”.
viewer.ask.found: Yes, that is the move that was played.
viewer.ask.variation: The game went another way.
viewer.ask.other: "{point} was not played, though it may be a good move too. Try another."
# Buttons.
viewer.ask.show: Show the move
viewer.ask.again: Back to the question
