# The coach: hints during a game, the review after it, and practice.

coach.title: Coach
coach.hint: Hint
# A button: shows who will probably own each part of the board.
coach.estimate: Who is ahead?
coach.estimate.squares: Small squares show who will probably own each point.
coach.teaching: Warn me of atari and big mistakes
coach.thinking: The coach is thinking…
coach.failed: The coach could not finish. Please try again.
coach.close: Close
# For screen readers. {points} is a list such as C3, C4.
coach.marked: "Marked: {points}."

# {point} is a point's name, such as D4.
coach.hint.place: Try {point}.
coach.hint.flip: Try a flip at {point}.
coach.hint.pass: The coach sees nothing useful left to play. You can pass.
coach.hint.worth:
  one: The coach thinks it is worth about {count} point.
  other: The coach thinks it is worth about {count} points.
coach.hint.tidies: The coach thinks that little is at stake with this move.
# These follow "Try D4." and say what that move does.
coach.hint.escapes:
  one: It gets your marked stone out of atari.
  other: It gets your marked stones out of atari.
coach.hint.saves:
  one: It defends your marked stone, which is in danger of capture.
  other: It defends your marked stones, which are in danger of capture.
coach.hint.captures:
  one: With it you can capture the marked stone.
  other: With it you can capture the marked stones.
coach.hint.lives: It keeps your marked group alive.
coach.hint.kills: It stops the marked group from making two eyes.
coach.hint.cuts: It cuts the marked stones apart.
coach.hint.connects: It connects your marked stones.
coach.hint.closes: It helps to close a gap in your border.
coach.hint.guards: It stops a flip from opening your marked eye.
coach.hint.opens: It opens the marked eye.

# {point} is the point of the last liberty.
coach.atari:
  one: Careful! Your stone is in atari. Its last liberty is {point}.
  other: Careful! {count} of your stones are in atari. Their last liberty is {point}.
coach.blunder.title: Do you want to think again?
coach.blunder.undo: Take it back
coach.blunder.keep: Keep my move

coach.lead.black:
  one: Black leads by about {count} point.
  other: Black leads by about {count} points.
coach.lead.white:
  one: White leads by about {count} point.
  other: White leads by about {count} points.
coach.lead.even: The game is about even.

coach.review.start: Review this game
coach.review.title: Game review
coach.review.working: The coach is looking at every move…
coach.review.cancel: Cancel
coach.review.graph: The lead, move by move
coach.review.table: The graph as a table
# The headings of that table's columns.
coach.review.table.number: Move number
coach.review.table.move: Move
coach.review.table.lead: Lead
coach.review.at-start: Before the first move.
coach.review.at-move: Move {move}.
coach.review.moments: Costliest moves
coach.review.none: The coach found no costly move. Well played!
coach.review.kept: These moments will come back in Practice.
coach.review.move: Move {move}
# Under "Move 12" on a small button.
coach.review.lost:
  one: "{count} point lost"
  other: "{count} points lost"

coach.moment.cost:
  one: That loses about {count} point.
  other: That loses about {count} points.
coach.moment.better.place: A stone at {point} is better.
coach.moment.better.flip: A flip at {point} is better.
coach.moment.better.pass: Passing is better.
# These two stand before a row of moves that can be pressed.
coach.moment.follows: What follows
coach.moment.instead: The better way
# On a small button in that row.
coach.moment.flip: Flip {point}
coach.moment.pass: Pass
# {title} is the title of a chapter of the course.
coach.moment.chapter: "Lesson: {title}"

# Why a move was a mistake. The stones or points spoken of are marked on the board.
coach.reason.left-in-atari:
  one: "This move leaves the marked stone in atari: it has one liberty, and can be captured at once."
  other: "This move leaves the marked stones in atari: they have one liberty, and can be captured at once."
coach.reason.self-atari:
  one: This move puts its own stone in atari. With one liberty left, it can be captured at once.
  other: This move puts its own stones in atari. With one liberty left, they can be captured at once.
coach.reason.trapped:
  one: The marked stone needed help. Now it can be captured.
  other: The marked stones needed help. Now they can be captured.
coach.reason.missed-capture:
  one: This move misses a chance to capture the marked stone.
  other: This move misses a chance to capture the marked stones.
coach.reason.ladder-run: The marked stones are running in a ladder. They stay in atari until they are captured.
coach.reason.ladder-chase:
  one: "This ladder does not work: one atari after another will not catch the marked stone."
  other: "This ladder does not work: one atari after another will not catch the marked stones."
coach.reason.filled-eye: This move fills an eye of its own group. A group needs two eyes to live.
coach.reason.group-dies: The marked group could have lived. Now it can be killed.
coach.reason.missed-kill: This move misses a chance to stop the marked group from making two eyes.
coach.reason.missed-cut: This move misses a chance to cut the marked stones apart.
coach.reason.left-cut: The marked stones could have connected. Now they can be cut apart.
coach.reason.open-border: The border still has a gap, where it is marked. Close it before passing.
coach.reason.opened-eye: This flip opens the marked eye of its own group.
coach.reason.eye-exposed: Now a flip can open the marked eye.
coach.reason.missed-flip: This move misses a flip that opens the marked eye.

# A button: play this position again and look for a better move.
coach.retry.start: Try again
coach.retry.prompt.black: Black to play. Find a good move.
coach.retry.prompt.white: White to play. Find a good move.
coach.retry.right: Yes, that is a good move!
coach.retry.same: That is the move from the game. Look for a better one.
coach.retry.wrong: The coach knows a better move. Have another go.
coach.retry.answer: Show the answer

# A noun: the place where missed exercises and mistakes come back.
coach.practice.title: Practice
coach.practice.due:
  one: "Practice: {count} to do today"
  other: "Practice: {count} to do today"
coach.practice.about: Exercises you missed and mistakes from your games come back here, less often each time you get them right.
coach.practice.today: Today
coach.practice.later: Later
coach.practice.nothing: Nothing to practise today.
coach.practice.moment: From a game, move {move}
coach.practice.remove: Remove
coach.practice.next: Next
coach.practice.back: Back to the list

# {level} is the name of one of the computer's levels.
coach.even.level: "For an even game: {level}, with no handicap."
coach.even.take:
  one: "For an even game: {level}, and you start with {count} stone."
  other: "For an even game: {level}, and you start with {count} stones."
coach.even.give:
  one: "For an even game: {level}, and the computer starts with {count} stone."
  other: "For an even game: {level}, and the computer starts with {count} stones."
# A button: fills in the form with that suggestion.
coach.even.use: Use this
# The player's progress against the computer, whose strengths run from 1 to {top}.
coach.ladder.place: You are at strength {strength} of {top}.
coach.ladder.wins:
  one: Win {count} more game there to move up.
  other: Win {count} more games there to move up.
# After a game that has moved the player to a higher or a lower strength.
coach.ladder.up: You have moved up!
coach.ladder.down: The next game will be a little easier.
