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
study.no-position: There is no position in this. The study board opens SGF, a saved game, a block of Markdown or a diagram.
study.bad-link: This link is damaged or cut off. Ask for it again.
study.not-here: That study is not stored in this browser. To pass a study on, use “Share as a link” in the menu.
study.not-stored: This browser cannot store your study. Save it as a file before you leave.
study.conflict: This study was changed in another tab. Both versions are kept, and this tab goes on with its own.
study.link.about: The link holds a copy of this study as it is now. Nothing is sent to a server.
study.link.long: This link is so long that some programs will cut it off. An SGF file is safer.
study.not-fetched: The game could not be loaded. Check your connection, and reload the page that you came from.
# Why pasted Markdown cannot be read. {found} and {needed} are a character, or numbers of points.
study.block.bad-symbol: “{found}” means nothing on a board.
study.block.wrong-row-length: This row needs {needed} points, and has {found}.
study.block.no-position: This block has no board in it.
study.block.from-file: This board comes from a game file. To change it, open that file here and save it as SGF.
study.block.other: The diagram cannot be read here. In a page, “hoshi check” says what to change.

# The panel in which a teacher makes an exercise.
study.tab.exercise: Make an exercise
study.no-goal: Set up the stones, and choose the group that the exercise is about. Without a goal, it is a diagram.
study.other-block: This block's other settings are kept as they are. Hoshi checks them when it builds the page.
study.failed: Hoshi could not finish. Change something to try again.
study.goal: Goal
study.goal.choose: Choose a group
# On a button that changes them. {points} is one or two names such as E5.
study.goal.group: "Group: {points}"
study.pick.other: Now choose a stone of the other group.
# What the learner must do with the stones, in a list.
study.goal.kill: Kill
study.goal.live: Live
study.goal.capture: Capture
study.goal.save: Rescue
study.goal.connect: Connect
study.goal.cut: Cut
# {task} is a whole sentence.
study.goal.suggested: "Hoshi suggests: {task}"
study.goal.accept: Use this goal
study.goal.more: More settings
study.goal.result: Result to ask for
study.goal.result.outright: Outright
study.goal.result.ko: Ko is enough
study.goal.result.seki: Seki is enough
study.goal.within: The most moves for the learner
study.goal.by-atari: Every move must be atari
# {setting} is a line of Markdown.
study.goal.remove-limit: Remove “{setting}”
study.goal.remove: Remove the goal
# These label a field.
study.text.caption: Caption
study.text.prompt: The task, in your own words
study.text.why: What the learner is told after this move

study.solutions:
  one: "{count} first move reaches the goal: {moves}."
  other: "{count} first moves reach the goal: {moves}."
study.solutions.so-far: "As far as it was read, the goal is reached by: {moves}."
study.solutions.by-ko: It takes a ko.
study.solutions.better: A better result can be had than the one that you ask for.
study.refutations:
  one: "{count} move that fails, with its refutation"
  other: "{count} moves that fail, with their refutations"
# About the variation on the board. {line} is a list of moves by both sides in turn.
study.line.solved: This solves the exercise.
study.line.continue: This move is right.
study.line.failed: This fails.
study.line.reply: "The reply: {line}."
study.line.next:
  one: "From here, {count} move reaches the goal: {moves}."
  other: "From here, {count} moves reach the goal: {moves}."

# Why an exercise is not sound yet, and what to do.
study.flaw.no-liberties: The crossed stones have no liberties. Take them off, or leave an empty point beside them.
study.flaw.illegal-line: "One of your lines cannot be played any more: {line}. Delete it under Moves, or change the position."
study.flaw.no-target: The goal needs a stone of each group that it is about, all of one colour. Choose the group again.
study.flaw.one-group: The two stones are already one group. Choose a stone of each of two groups.
study.flaw.wrong-turn: This goal is for the side that does not have the turn. Choose the group again.
study.flaw.pointless: The goal is reached even by passing, so the learner has nothing to find. Change the position.
study.flaw.unreachable: The goal cannot be reached.
study.flaw.likeliest: "The likeliest try, and its refutation: {line}."
study.flaw.only-ko: A ko can be had. You can ask for that under More settings.
study.flaw.only-seki: Seki can be had. You can ask for that under More settings.
study.flaw.failing-line: "One of your solutions fails: {line}. Delete it under Moves, or change the position."
study.flaw.winning-line: "One of your mistakes reaches the goal: {line}. Delete it under Moves, or change the position."
study.flaw.unwritable: The moves of this block cannot be played as they stand. Check them under Moves.
study.doubt.cut-short: The search was cut short. Make the fight smaller with more stones.
study.doubt.too-open: The group is not enclosed in a space small enough to search. Add stones around it.
study.doubt.boundary: The answer changes with how far the fight may spread. Close the gaps in the wall, or give it more liberties.
study.doubt.limit: The answer is known only if the fight stays small, and may be another on a real board.
study.doubt.gaps: The wall is open towards {points}.

study.try: Try it as a learner
study.copy: Copy as Markdown
study.markdown: The block of Markdown
study.copied: Copied. Paste it into a page of your site.
study.copy-yourself: The block is selected below. Copy it from there.

# Only the author sees these, while writing. {file} is a name such as lessons/ko.md.
# A verb, on a link above each board.
study.edit: Edit
study.edit.changed: "{file} has changed since that page was built. Go back, mend any errors that it shows, and press Edit again."
# A verb, on a button: write to a file.
study.save: Save
study.save.where: Where to save
study.save.own-place: In its place in {file}
study.save.at-end: At the end of {file}
study.save.changed: "{file} has changed since you opened this board, so nothing was overwritten. Your drawing is still here: copy it as Markdown, and paste it into the file."
study.save.forbidden: Editing works only under “hoshi serve”, on the computer that runs it. If it was restarted, reload this page.
study.save.unreachable: “hoshi serve” does not answer. Start it again. Your drawing is still here.
study.save.no-such-file: "{file} is not a Markdown file of this site. It may have been moved, or be a link."
study.save.encoding: "{file} is not in UTF-8. Save it as UTF-8 in your editor, or use “Copy as Markdown”."
study.save.unwritable: "{file} could not be written. Check that it is not read-only, and that the disk is not full."
study.save.bad-request: The block is too large to save.
