# A worksheet is exercises on paper. Its key holds the answers.
worksheet.title: Worksheet
worksheet.open: Print a worksheet
worksheet.paper: Paper
# The American paper size.
worksheet.paper.letter: Letter
worksheet.per-page: Exercises on a page
worksheet.parts: What to print
worksheet.parts.both: Exercises and key
worksheet.parts.problems: Exercises only
worksheet.parts.key: Key only
worksheet.print: Print
worksheet.preview: The pages as they will be printed
worksheet.drawing: Drawing {number} of {total}…
worksheet.pages:
  one: "{count} page"
  other: "{count} pages"
worksheet.cramped: Some texts do not fit. Put fewer exercises on a page.

# On the paper, before lines to write on.
worksheet.name: Name
worksheet.date: Date
# At the foot of each page. The exercises were written for a screen, and some say "tap".
worksheet.help: Write your moves on the board as 1, 2, 3. Where it says to tap, mark the points.
worksheet.page: "{page} / {pages}"
# A board's name for screen readers.
worksheet.board: The board of exercise {number}
worksheet.key.title: "Key: {title}"
worksheet.marked: The answer is marked with crosses.
# In the key, for a problem whose file has no solution.
worksheet.no-answer: This problem comes without an answer.
# Notes under a numbered diagram. {move} is a move's number, and {place} is a number or a letter on the board.
worksheet.note.at: "{move} at {place}."
worksheet.note.pass: "{move} is a pass."
worksheet.note.flip: "{move} is a flip."
worksheet.note.flip-at: "{move} is a flip at {place}."
# Other first moves that solve the exercise. {places} is such as "a or b".
worksheet.note.also: A stone at {places} is a right first move too.
worksheet.note.also-flip: A flip at {places} is a right first move too.
