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

# How a fight ends. "The group" is the one that the exercise is about, and is highlighted.
lesson.reason.alive: "The group is alive: nothing can stop it from making two eyes."
lesson.reason.dead: "The group is dead: it cannot make two eyes."
lesson.reason.ko: The group's life hangs on a ko.
lesson.reason.seki: "It is seki: the group has no two eyes, but it cannot be captured."
lesson.reason.unsettled: The group is not settled yet. Its best move is {point}, and it matters who plays first.
