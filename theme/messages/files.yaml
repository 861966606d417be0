# Where a game file is damaged. {cause} is one of the whole sentences below.
files.place: "Line {line}, column {column}: {cause}"
files.unreadable: The file could not be read. Choose it again.

files.fault.too-large: The file is too large. A game file can be at most 2 MB.
# SGF is the usual file format for games of Go.
files.fault.not-sgf: This is neither an SGF file nor a Hoshi record.
files.fault.not-a-record: This is not a Hoshi record.
files.fault.newer-version: This record comes from a newer version of Hoshi.
files.fault.not-json: The record is damaged or cut off here.
files.fault.unknown-game: The game “{text}” is not known here.
# {text} is the name of a setting in the file, such as komi.
files.fault.bad-field: “{text}” is missing, repeated or has a wrong value.
files.fault.too-many-actions: The game has more than 4,096 moves.
# {text} is a point, such as C3.
files.fault.bad-dead: "{text} is marked dead, but no stone is there."
# {text} is a piece of the file, here and in the next five.
files.fault.unclosed-value: The bracket after “{text}” is never closed.
files.fault.missing-value: “{text}” needs a value in square brackets.
files.fault.unexpected: “{text}” does not belong here.
files.fault.not-go: "{text} is not the game of Go."
files.fault.bad-size: "{text} is not a board size from 2 to 19."
files.fault.bad-point: "{text} is not a point on this board."
files.fault.unclosed-game: The file ends in the middle of the game.
files.fault.too-much-setup: The file sets up too many stones.

files.setup.bad-size: This game cannot be played on a board of that size.
files.setup.bad-handicap: That handicap is not possible on this board.
files.setup.no-such-point: "{text} is not a point on this board."
files.setup.no-flips: This game has no flips.
files.setup.not-a-center: The starting position has a flip that is not possible.

# {move} is a move's number and {action} is the move, such as C3, here and in the rest of this group.
files.action.no-such-point: Move {move}, “{action}”, is not a point on this board.
files.action.occupied: Move {move}, {action}, is on a point that already has a stone.
files.action.suicide: Move {move}, {action}, leaves its own stones without a liberty.
files.action.ko: Move {move}, {action}, takes back a ko at once.
files.action.repetition: Move {move}, {action}, repeats an earlier position.
files.action.not-a-center: Move {move}, {action}, flips where no flip is possible.
files.action.no-flips: Move {move}, {action}, is a flip, and this game has none.
files.action.game-over: Move {move}, {action}, comes after the end of the game.

files.dropped.games:
  one: The file has {count} more game. Only the first was opened.
  other: The file has {count} more games. Only the first was opened.
# A variation is a side line of moves in a game file.
files.dropped.variations:
  one: "{count} variation was left out."
  other: "{count} variations were left out."
files.dropped.comments:
  one: The comments and marks on {count} move were left out.
  other: The comments and marks on {count} moves were left out.
files.dropped.suicides:
  one: "{count} move took its own stones off the board. It is shown as a pass."
  other: "{count} moves took their own stones off the board. They are shown as passes."
files.dropped.komi: The komi could not be read, so it is 0.
# {text} is the name of some rules of Go, such as AGA.
files.dropped.nearly-chinese: Its rules, “{text}”, are not offered here. It is counted by Chinese rules, which may differ by a few points.
files.dropped.nearly-japanese: Its rules, “{text}”, are not offered here. It is counted by Japanese rules, which may give another result.
files.dropped.repeats: The game repeats a position, which Chinese rules forbid, so it goes on without that rule.
files.dropped.handicap:
  one: The file gives a handicap of {count} stone but does not place it, so the board starts without it.
  other: The file gives a handicap of {count} stones but does not place them, so the board starts without them.
