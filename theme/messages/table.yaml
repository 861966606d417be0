table.loading: Setting up the table…
table.slow: This is taking long. Check your connection, then reload the page.
table.no-script: Playing needs JavaScript, which is switched off in this browser. You can still read the rules.
table.no-engine: The part of this page that knows the rules could not be loaded. Check your connection. Your games are safe.
table.retry: Try again
table.cancel: Cancel
table.close: Close

table.menu: Menu
table.new: New game
# Downloads the game as a file.
table.save: Save game
# SGF is the file format of other Go programs.
table.save-sgf: Save as SGF
table.open: Open a game file
table.rules: Rules
table.lessons: Lessons
# Read out after a link's name.
table.new-tab: (opens in a new tab)
table.language: Language
table.sound: Sound
# The page's colours: light or dark.
table.light: Light
table.light.system: Automatic
table.light.day: Day
table.light.night: Night

table.form.name: Your name
table.form.friend: Your friend's name
table.form.optional: Optional
table.form.opponent: Play against
table.form.cpu: The computer
# Two people share one device. Keep it short.
table.form.human: A friend here
# How well the computer plays.
table.form.level: Strength
table.level.1: Gentle
table.level.2: Steady
table.level.3: Strong
# Under Details: a list from 1 to 12, in which Gentle is 1 and Strong 12.
table.form.strength: Exact strength
# The name of a strength that lies between Gentle, Steady and Strong.
table.strength: Strength {strength}
table.form.color: Your stones
table.form.details: Details
table.form.size: Board
table.form.handicap: Handicap for Black
table.form.no-handicap: None
table.form.stones:
  one: "{count} stone"
  other: "{count} stones"
# Komi is the points that White gets for moving second.
table.form.komi: Komi for White
# Beside Details, once the player has set a komi. {komi} is a number such as 6.5.
table.form.komi-chosen: Komi {komi}
# A checkbox in CrystalGo, which normally has no komi. {komi} is a number such as 6.5.
table.form.fair-komi: Use a fair komi of {komi}
table.form.fair-komi-help: Moving first helps Black. When the computer played itself, this komi made the chances about even.
# Which rules the game is played and counted by.
table.form.rules: Rules
table.form.rules.japanese: Japanese
table.form.rules.chinese: Chinese
table.form.rules-help.japanese: You score the empty points that you surround, and your prisoners.
table.form.rules-help.chinese: You score the empty points that you surround, and your stones on the board.
table.rules.japanese: Japanese rules
table.rules.chinese: Chinese rules
table.form.start: Start game
table.size: "{width}×{height}"

table.games.unfinished: Games in progress
table.games.finished: Finished games
table.games.unreadable: Saved games that cannot be read
table.games.players: "{black} against {white}"
table.games.moves:
  one: "{count} move"
  other: "{count} moves"
table.games.more: Show all
table.games.download: Download
table.games.delete: Delete
table.games.delete-question: Delete this game? It cannot be brought back.

# The board's spoken name.
table.board: Game board
# In place of a name that was left empty.
table.you: You
table.cpu: Computer
# The computer's name in files and lists. {level} is Gentle, Steady, Strong or table.strength.
table.cpu-at: Computer ({level})
# The stones that a player has captured.
table.prisoners:
  one: "{count} prisoner"
  other: "{count} prisoners"
table.points:
  one: "{count} point"
  other: "{count} points"

table.turn.yours: Your turn.
table.turn.black: Black to play.
table.turn.white: White to play.
table.turn.cpu: The computer is thinking…
table.first-move: Choose a point where lines meet to put a stone there.
table.not-your-turn: Wait for your turn.
table.not-this-turn: You cannot move in this position. Step to one of your own turns.
table.one-pass: One more pass ends the game.
table.pass: Pass
table.undo: Undo
table.undone: The move was taken back.
table.resign: Resign
table.resign-question.you: Resign? You will lose this game.
table.resign-question.black: Resign for Black? White will win.
table.resign-question.white: Resign for White? Black will win.
table.again: Play again
table.stopped: Play has stopped at the limit of 4,096 moves.
table.stopped-help: There is no result. Save the game to keep it.

table.history: Step through the game
table.history.first: Go to the start
table.history.back: Step back
table.history.forward: Step forward
table.history.last: Go to the last move
table.history.slider: Move shown
table.history.at: Move {move} of {total}.
table.history.start: The start of the game.
table.replace-question:
  one: Playing here replaces the {count} move that came after. Go on?
  other: Playing here replaces the {count} moves that came after. Go on?
table.replace-result-question:
  one: Playing here replaces the {count} move that came after, and the game's result goes too. Go on?
  other: Playing here replaces the {count} moves that came after, and the game's result goes too. Go on?
table.replace: Replace

table.counting: Counting…
# Dead stones are those that could not escape capture.
table.marking: Check the dead stones.
table.marking-watched: The players are checking the dead stones.
table.marking-help: Faded stones are dead. Choose a group to change that, then press Done.
table.marked.dead: "Marked dead: {points}."
table.marked.alive: "Marked alive: {points}."
table.marked.none: No stones are marked dead.
table.done: Done
table.done.black: "Black: Done"
table.done.white: "White: Done"
table.waiting.black: Waiting for Black to press Done.
table.waiting.white: Waiting for White to press Done.
table.resume: Resume play
table.resumed: Play goes on.
table.scores: Black has {black} and White has {white}.
table.result.count.black:
  one: Black wins by {count} point.
  other: Black wins by {count} points.
table.result.count.white:
  one: White wins by {count} point.
  other: White wins by {count} points.
table.result.resignation.black: Black wins by resignation.
table.result.resignation.white: White wins by resignation.
table.result.captures.black: Black wins by capturing.
table.result.captures.white: White wins by capturing.
table.result.play.black: Black wins.
table.result.play.white: White wins.
# The opponent's clock ran out.
table.result.time.black: Black wins on time.
table.result.time.white: White wins on time.
# The opponent broke a rule or did not turn up.
table.result.forfeit.black: Black wins by forfeit.
table.result.forfeit.white: White wins by forfeit.
table.you-won: You won. Well played!
table.result.draw: The game is a draw.

# {points} is a list such as "E5 and F6". The gaps are shown as diamonds on the board.
table.open-border: A border is still open at {points}. Resume play to close it.
table.unfinished: Much of the board is nobody's yet. Mark any dead stones, or resume play.
table.tally: The count
table.tally.territory: Territory
table.tally.stones: Stones on the board
table.tally.prisoners: Prisoners
# The opponent's dead stones, which count as prisoners.
table.tally.dead: Dead stones
table.tally.komi: Komi
# Under Chinese rules, White gets a point for each of Black's handicap stones.
table.tally.handicap: For the handicap
# {result} is a result as game files write it, such as B+3.5.
table.tally.stated: The game's file gives the result as {result}. Its players may have agreed on other dead stones, or counted by other rules.
table.tally.total: Total
table.nobody:
  one: "{count} point counts for nobody"
  other: "{count} points count for nobody"
# Each says why an empty point is nobody's. {points} is one name such as E5, or a list of them.
table.nobody.dame: "{points}: between Black and White, so neither side surrounds it."
table.nobody.seki: "{points}: in a seki, where neither side can play without being captured."
table.nobody.unsettled: "{points}: inside a group that does not have two eyes, so it is not territory."
table.nobody.falseEye: "{points}: a false eye, which its owner would have to fill."
table.nobody.unsealed: "{points}: behind a gap in the border, so it is not surrounded yet."
table.point.black: "{point} is surrounded by Black, and counts for Black."
table.point.white: "{point} is surrounded by White, and counts for White."
table.point.dead: The stone on {point} is dead, and counts as a prisoner.
table.point.dead-area: The stone on {point} is dead. It is taken off the board before the count.
table.point.alive: The stone on {point} is alive. Living stones score nothing themselves.
table.point.area: The stone on {point} counts as one point for its owner.

table.file.refused: "{file} was not opened. {cause}"
table.file.opened: "{file} was opened. {notes}"
table.storage.failed: This browser is not keeping your game, as its storage is blocked or full. Use “Save game” to keep it.
table.storage.unguarded: This browser cannot keep your game safe from other tabs. Use “Save game” to keep a copy.
table.storage.missing: That game is not kept in this browser. Start a new one, or open its file.
table.storage.unreadable: The saved game cannot be read. It has been kept as it is, and you can download it.
table.conflict: This game has changed in another tab, and you have played other moves here. When you leave or reload, they are kept as a separate game.
table.conflict.mine: Save this tab's game
table.conflict.theirs: Save the other tab's game
table.conflict.both: Keep both
table.conflict.reload: Reload
