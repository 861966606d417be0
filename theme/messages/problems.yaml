# The task of a problem whose file gives none.
lesson.prompt.problem: Find the best move.
lesson.prompt.open: Read out the best moves for both sides.
# A problem from a book without answers.
lesson.open.about: This problem has no stored answer. Play both sides to test your idea.
# A button.
lesson.open.solved: I have solved it
lesson.open.unchecked: Your answer was not checked, because this problem has no stored answer.

# A set of problems. {number} counts from 1.
set.counter: Problem {number} of {total}
set.solved:
  one: "{count} solved"
  other: "{count} solved"
# Buttons.
set.previous: Previous problem
set.next: Next problem
set.complete: You have solved every problem in this set.
# Names a menu with choices such as "51–100".
set.range: Which problems to list
# Read out by screen readers, for the buttons in the list of problems.
set.number.new: Problem {number}
set.number.tried: Problem {number}, not solved yet
set.number.solved: Problem {number}, solved
set.unavailable: The problem could not be loaded. Check your connection. If that does not help, reload the page.
set.needs-js: These problems need JavaScript.
