# The page on which a pupil does homework.
homework.title: Homework
homework.start: Start the homework
# Where the pupil is in the homework, such as "3 of 12".
homework.place: "{number} of {total}"
# The name of the row of numbered exercises, for screen readers.
homework.exercises: Exercises
homework.complete: All done! Now hand it in.
# Buttons that open the list of the pupils who share the device.
homework.not-me: Not {name}?
homework.shared: Sharing this device?
# A verb: give the finished homework to the teacher.
homework.hand-in: Hand in
homework.name: Your name, for your teacher
homework.hand-in.title: "{name} hands in"
homework.hand-in.help: Nothing has been sent yet. Show this code to your teacher, or send them the link or the file. It holds your name and how each exercise went.
homework.qr: The link as a QR code
homework.qr.too-long: This link is too long for a QR code.
homework.link.none: Open the link that your teacher gave you.
homework.link.damaged: This link is damaged or cut short. Ask for it again, and copy all of it.
homework.link.newer: This link comes from a newer version of this site. Reload the page and try again.
homework.no-network: The exercises could not be loaded. Check your connection and try again.
# {topic} is a chapter's title or address, or describes a choice of puzzles.
homework.missing: This site has no exercises for “{topic}”.
# Names the puzzles in some homework. {topic} is their themes or "Puzzles", and {grades} is such as "2" or "2–3".
homework.puzzles: "{topic}, grade {grades}"
homework.too-long: Only the first {most} exercises are shown.

# The teacher's page. A class is a group of pupils.
class.title: Class
# A link to that page.
class.open: For teachers
class.about: Set homework, print a worksheet and see who needs help. Nothing is sent anywhere, and what you collect stays in this browser.
class.no-script: This page needs JavaScript.

class.set: Set homework
# Between them stand the numbers of the first and last problem, or the lowest and highest grade.
class.set.from: from
class.set.to: to
class.set.puzzles: Puzzles by theme and grade
class.set.count: How many
# The name of the choice between Go and CrystalGo, for screen readers.
class.set.game: Game
class.set.grades: Estimated grades, where 1 is the easiest and 10 the hardest
class.set.themes: Themes. With none ticked, any theme will do.
class.set.few-puzzles:
  one: There is {count} puzzle with those grades and themes. Ask for fewer, or allow more.
  other: There are {count} puzzles with those grades and themes. Ask for fewer, or allow more.
class.set.title: A title, if you like
class.set.link: Make the link
class.set.nothing: Tick at least one thing to do.
class.set.too-many: That is more than {most} exercises. Choose fewer.
class.set.no-exercises: The pages of this site have no exercises yet.
class.link: Link and QR code
class.link.help: Give your pupils this link, or let them scan the code.
class.link.local: This link works only on this computer. For your pupils, make it on the published site.
class.open-here: Open it here

# A hand-in is the link or file with which a pupil gives their results to the teacher.
class.collect: Collect hand-ins
class.collect.help: Open a pupil's link in this browser, or paste any number of links here, or choose their files.
class.collect.add: Add the links
class.collect.files: Choose files
# {name} is a pupil's, and {title} is the homework's.
class.receipt.added: "{name} has handed in “{title}”."
class.receipt.updated: "{name} has handed in “{title}” again, and the table has the new results."
class.receipt.repeated: "{name} has handed in “{title}” before. There is nothing new."
class.receipt.damaged: A hand-in is damaged or cut short, and was left out. Ask for it again.
class.receipt.newer: A hand-in comes from a newer version of this site. Reload the page and try again.
class.receipt.none: There is no hand-in in this. A pupil makes one with “Hand in” on the homework's page.
class.receipt.too-large: This file is larger than {megabytes} MB, so it is no hand-in.

class.results: Results
class.waiting: Nobody has handed this in yet.
class.with-device: Include the pupils on this device
class.changed: Some results are not shown, because their exercises are no longer part of this homework on this site.
class.table: Pupils and exercises
class.table.help: Choose a cell to see the pupil's wrong move.
class.self-reported: Results are self-reported by the pupils' own devices, and nothing checks them. Use them to help, not to grade.
# Headings in the table.
class.pupil: Pupil
class.solved: Solved
# Heads the row that counts, for each exercise, the pupils who tried it and were not right first time.
class.missed-by: Missed by
# How an exercise went for a pupil.
class.outcome.first: Right first time
class.outcome.retries: Right after retries
class.outcome.help: Right with help
class.outcome.tried: Tried, not solved
class.outcome.none: Not done
class.order: Order of the pupils
class.order.name: By name
class.order.need: Fewest right first time at the top
class.csv: Save for a spreadsheet (CSV)
class.most-missed: Most missed
class.missed-count:
  one: Missed by {misses} of {count} pupil
  other: Missed by {misses} of {count} pupils
# The names of pupils follow, as buttons.
class.replay: "See how it went for:"
class.mistakes:
  one: "{count} wrong answer"
  other: "{count} wrong answers"
# {answer} is a point such as C3, a number, or an option.
class.first-mistake: "First mistake: {answer}"
class.cannot-replay: That move does not fit the exercise as it is now.
class.on-device: This pupil has a profile on this device.
class.handed-in: "Handed in: {time}"
class.forget-hand-in: Remove this hand-in
class.forget.question: Remove “{title}” and its hand-ins from this browser? The pupils' own progress stays.
