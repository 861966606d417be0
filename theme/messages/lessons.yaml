# Above an exercise: whose move it is.
lesson.turn.black: Black to play
lesson.turn.white: White to play
# The task, where the author wrote none. {point} and {other} are names such as E5.
lesson.goal.capture: Capture the group on {point}.
lesson.goal.save: Save the group on {point}.
lesson.goal.kill: Kill the group on {point}.
lesson.goal.live: Make the group on {point} live.
lesson.goal.connect: Connect {point} and {other}.
lesson.goal.cut: Keep {point} and {other} apart.
lesson.prompt.sandbox: Play both sides, and try anything you like.
lesson.prompt.match: Play against the computer.

# Buttons under an exercise.
lesson.hint: Hint
lesson.show: Show me
lesson.retry: Start again
# A verb: skip a turn.
lesson.pass: Pass
lesson.undo: Undo
# Opens the solution, on paper and without JavaScript.
lesson.answer: Answer
# Only the author sees this, while writing.
lesson.author: "Solutions: {solutions}"

# Labels the field for a number.
lesson.count.label: Your answer
# A verb, on a button.
lesson.count.check: Check

# The answers to "May this move be played?"
lesson.option.yes: "Yes"
lesson.option.no: "No"
lesson.legal.breathes: The move is allowed, because every group still has a liberty after it.
lesson.legal.captures: The move is allowed. It captures first, and that leaves it a liberty.
# The answers to "Who has won?"
lesson.winner.black: Black wins
lesson.winner.white: White wins
lesson.winner.draw: It is a draw
# The answers to "What happens to this group?"
lesson.status.alive: It is alive
lesson.status.dead: It is dead
lesson.status.ko: It depends on a ko
lesson.status.seki: It lives in seki
lesson.status.unsettled: It depends on who moves first
# Each placeholder is a number of points.
lesson.sum.territory.black: "Black: territory {territory} + prisoners {prisoners} = {total}."
lesson.sum.territory.white: "White: territory {territory} + prisoners {prisoners} + komi {komi} = {total}."
lesson.sum.area.black: "Black: stones {stones} + empty points {territory} = {total}."
lesson.sum.area.white: "White: stones {stones} + empty points {territory} = {total}."
lesson.sum.area.komi: "White: stones {stones} + empty points {territory} + komi {komi} = {total}."
lesson.sum.area.handicap: "White: stones {stones} + empty points {territory} + komi {komi} + handicap {handicap} = {total}."

# How a fight ends. "The group" is the one that the exercise is about, and is highlighted.
lesson.reason.alive: "The group is alive: nothing can stop it from making two eyes."
lesson.reason.dead: "The group is dead: it cannot make two eyes."
lesson.reason.ko: The group's life hangs on a ko.
lesson.reason.seki: "It is seki: the group does not have two eyes, but it cannot be captured."
lesson.reason.unsettled: The group is not settled yet. Its best move is {point}, and it matters who plays first.
lesson.reason.trapped: The group cannot get away.
lesson.reason.safe:
  one: The group has {count} liberty, and the computer finds no way to capture it.
  other: The group has {count} liberties, and the computer finds no way to capture it.
lesson.reason.too-slow:
  one: That is too slow. You have only {count} move.
  other: That is too slow. You have only {count} moves.
# The learner was to capture the group, and has not. {points} is a list such as "A1 and B1".
lesson.reason.liberty-left:
  one: The group still had a liberty, at {points}.
  other: The group still had {count} liberties, at {points}.
lesson.reason.not-atari: That was not atari, so the ladder is over.
lesson.reason.out-of-chase:
  one: The group has {count} liberty now, and that ends the chase in this exercise.
  other: The group has {count} liberties now, and that ends the chase in this exercise.
lesson.reason.only-ko: That gives only a ko. There is a way that needs no ko.
lesson.reason.lives: "The group is alive: it can make two eyes or get out."
# In place of "Good so far", after a move that has nothing to do with the task.
lesson.reason.needless: That move was not needed, but you can still do it. What comes next?
# Follows one of these reasons where the computer could not check it fully.
lesson.reason.unproved: That is as far as the computer can read. It has not proved it.
lesson.reason.connected: The two groups cannot be cut apart.
lesson.reason.apart: The two groups can no longer be joined safely.

# The first words after an answer. A reason follows.
lesson.right: Well done!
lesson.wrong: Not quite.
# A button, after a mistake.
lesson.try-again: Try again
# After the opponent has answered a good move.
lesson.go-on: Good so far. What comes next?
# After "Show me".
lesson.your-turn: Now try it yourself.
lesson.answer-is: "The answer: {answer}"
lesson.refuted: After this line, the goal is out of reach.
lesson.off-tree: This move leaves the path that the lesson follows. Look for another one, or take a hint.
lesson.unproved: That line is too long for the computer to read to its end. Look for a simpler one.
lesson.no-engine: The board could not be loaded. Check your connection and try again.
lesson.not-kept: This browser cannot store your progress, so it will be forgotten.
lesson.open-border: A border is still open. You can undo the passes and close it.
# A board's name for screen readers. {task} is the exercise's question.
lesson.board: "Board. {task}"

lesson.hint.liberties: Look at the liberties, which are now marked. Which one matters most?
lesson.hint.eyes: Where could the group make two eyes? The key point is the same for both sides.
lesson.hint.point: Try {point}.
lesson.hint.flip: Try a flip at {point}.
lesson.hint.pass: It is time to pass.
lesson.hint.count: Count what is now marked.
# {option} is one of the answers to choose from.
lesson.hint.option: "It is not this one: {option}"

# The learner chose a point that is not among those asked for.
lesson.tap.wrong: "{point} is not one of them."
lesson.tap.more:
  one: Yes, {point}. There is {count} more to find.
  other: Yes, {point}. There are {count} more to find.
# Read out by screen readers after a point's name.
lesson.tap.found: found
lesson.count.number: Type a number first.
lesson.count.more: It is more than {number}.
lesson.count.fewer: It is less than {number}.
lesson.count.tally:
  one: You have tapped {count} point.
  other: You have tapped {count} points.

# Explanations, after a wrong answer or as a hint.
lesson.about.liberties: A liberty is an empty point that a line joins to a stone of the group.
lesson.about.group: A group is all the stones of one colour that are joined along the lines.
lesson.about.groups: Stones of one colour that are joined along the lines make one group. A stone on its own is a group too.
lesson.about.stones: Count each stone once.
lesson.about.neighbors: Two points are neighbours only if a line is drawn straight from one to the other.
lesson.about.atari: A group is in atari when it has exactly one liberty.
lesson.about.captures: A move captures every stone of each group whose last liberty it takes.
lesson.about.forbidden: A move is forbidden if it leaves its own stones with no liberty, or if it breaks the rule against repeating.
lesson.about.centers: A point can be flipped if it is empty, is not on the edge, and has exactly three lines.
lesson.about.dead: Stones are dead if they cannot escape and cannot make two eyes.
lesson.about.territory: Territory is the empty points that only one colour surrounds.
lesson.about.neutral: A point counts for nobody if neither side surrounds it alone, or if it is inside a seki.
lesson.about.score: Add up everything that counts for that side.
lesson.about.points: Read the question once more, and look at the lines on the board.

# Names for screen readers: the row of a chapter's steps, and the Back and Next buttons.
lesson.steps: Steps of this chapter
lesson.onward: Previous and next
lesson.back: Back
lesson.next: Next
# {title} is the next chapter's.
lesson.next-chapter: "Next: {title}"
lesson.to-map: All lessons

# Buttons on the course map.
course.start: Start
course.continue: Continue
course.again: Go through it again
# The last stop of the course map.
course.puzzles: Puzzles
course.puzzles.about: Practice at your own level, for as long as you like. You can start after the first chapter.
course.exercises:
  one: "{count} exercise"
  other: "{count} exercises"
course.solved:
  one: "{solved} of {count} exercise solved"
  other: "{solved} of {count} exercises solved"
# Said of a chapter.
course.complete: Complete
course.kept: Your progress stays in this browser. Save it to a file to keep it safe or to move it to another device.
course.export: Save progress
course.import: Load progress
course.import.done: The progress from the file has been added.
course.import.not-progress: That is not a progress file. Choose one made with “Save progress”.
course.import.newer: That file comes from a newer version of this site. Reload the page and try again.
