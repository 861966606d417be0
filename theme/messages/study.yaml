# A page with a board on which anything can be set up and tried.
study.title: Study board
# Follows "Study board:" in a list of ways to play.
study.about: set up any position, try variations, and draw problems of your own.
study.open-here: Open on the study board
study.loading: Setting up the board…
study.no-script: The study board needs JavaScript, which is switched off in this browser.

# The menu.
study.new: New board
study.open: Open or paste
study.link: Share as a link
study.save-png: Save a picture (PNG)
study.save-svg: Save a drawing (SVG)
study.present: Projector view
study.numbered: Number the moves
study.cropped: Crop to the stones

study.tools: Tools
# A verb, on a small button: play moves in turn, as opposed to setting up stones.
study.tool.play: Play
study.tool.erase: Erase
study.tool.triangle: Triangle
study.tool.square: Square
study.tool.circle: Circle
study.tool.cross: Cross
study.tool.letter: Letter
study.tool.number: Number
study.tool.arrow: Arrow
# What the chosen tool does.
study.use.black: Choose a point to add or remove a black stone.
study.use.white: Choose a point to add or remove a white stone.
study.use.erase: Choose a mark or a stone to erase it.
study.use.flip: Choose a ringed point to flip it. This takes no turn.
study.use.mark: Choose a point to add or remove the mark.
study.use.arrow: Choose where the arrow starts, and then where it ends.
study.undo: Undo
study.redo: Redo

# Names the row of buttons below, for screen readers.
study.tabs: Panels
study.tab.moves: Moves
study.tab.advice: Ask Hoshi

# A file can hold many games or problems.
study.games: Games in this file
study.game: Game {number} of {total}
# How many moves have been played.
study.move: Move {number}
# Beside a side's stone: how many stones that side has captured.
study.captured:
  one: "{count} captured"
  other: "{count} captured"
study.tree: Move tree
study.tree.keys: Left and right step through the moves. Up and down change the variation.
study.variations: Variations from here
# A position that was set up by hand, not reached by a move.
study.set-up: Set-up
study.comment: Comment on this position
study.give-turn.black: Give Black the turn
study.give-turn.white: Give White the turn
study.promote: Make this the main line
study.remove: Delete from here
study.removed: The moves were deleted. Undo brings them back.

study.ask.moves: Best moves
study.ask.territory: Territory
study.ask.group: Does it live?
study.pick.group: Choose a stone of the group.
study.thinking: Hoshi is thinking…
# Above each statement: how sure it is.
study.certainty.proved: Proved
study.certainty.estimated: An estimate, which can be wrong
study.certainty.unproved: Not proved
study.certainty.unsound: Not sound yet
# Items in a list of moves.
study.action.pass: a pass
study.action.flip: a flip at {point}
study.best-moves: "The moves that look best, in order: {moves}."
study.fate.black.alive: If Black plays first, the group lives.
study.fate.black.dead: If Black plays first, the group dies.
study.fate.black.ko: If Black plays first, it is a ko.
study.fate.black.seki: If Black plays first, it is seki.
study.fate.black.captured: If Black plays first, the group can be captured.
study.fate.white.alive: If White plays first, the group lives.
study.fate.white.dead: If White plays first, the group dies.
study.fate.white.ko: If White plays first, it is a ko.
study.fate.white.seki: If White plays first, it is seki.
study.fate.white.captured: If White plays first, the group can be captured.
study.fate.moves:
  one: "There is {count} move that does it: {moves}."
  other: "There are {count} moves that do it: {moves}."
study.guess.no-proof: Hoshi could not read this group to the end.
study.guess.lives: As the game stands, it will probably live.
study.guess.dies: As the game stands, it will probably die.
study.guess.unclear: As the game stands, it could go either way.

study.open.file: Open a game file
study.open.paste: Or paste SGF, a block of Markdown or a diagram
# A verb, on a button.
study.open.pasted: Open
study.open.stored: Your studies in this browser
study.untitled: Untitled study
study.delete: Delete
study.delete.question: Delete “{title}”? This cannot be undone.
# Why the first of them could not be read follows.
study.damaged:
  one: "{count} game of the file is damaged, and was left out."
  other: "{count} games of the file are damaged, and were left out."
study.bad-link: This link is damaged or cut off. Ask for it again.
study.not-here: That study is not stored in this browser. To pass a study on, use “Share as a link” in the menu.
study.not-stored: This browser cannot store your study. Save it as a file before you leave.
study.conflict: This study was changed in another tab. Both versions are kept, and this tab goes on with its own.
study.link.about: The link holds a copy of this study as it is now. Nothing is sent to a server.
study.link.long: This link is so long that some programs will cut it off. An SGF file is safer.
