# The title of the page of puzzles: small Go problems, chosen to fit the learner.
puzzles.title: Puzzles
# The page's tabs, which must be short: puzzles at the learner's level, the puzzle of the day, and the list of themes.
puzzles.tabs: Kinds of puzzle
puzzles.tab.training: For you
puzzles.tab.daily: Daily
puzzles.tab.themes: Themes
# A link. {game} is Go or CrystalGo.
puzzles.other-game: "{game} puzzles"

# Links at the end of a chapter, to puzzles on its subject or to any puzzles.
puzzles.more: More like these
puzzles.any: Practise with puzzles
# A link from the coach. {theme} is one of the themes below.
puzzles.coach: "Puzzles: {theme}"

# These follow the task, such as "Kill the group on A2."
puzzles.result.ko: A ko is enough.
puzzles.result.seki: A seki is enough.
puzzles.by-atari: Give atari with every move.
puzzles.within:
  one: You have {count} move.
  other: You have {count} moves.

# Buttons.
puzzles.next: Next puzzle
puzzles.skip: Skip
puzzles.too-hard: I don’t know
puzzles.start: Go to the puzzles
puzzles.no-theme: There are no puzzles on that theme here, so these are on any theme.
puzzles.missing: This puzzle is no longer here.

# After a puzzle is solved. {title} is a chapter's.
puzzles.chapter: "Lesson: {title}"
puzzles.grade: Estimated grade {grade} of {most}.
puzzles.link: Copy its link
puzzles.link.copied: Link copied
# Buttons, and the tasks that they lead to.
puzzles.explore.defend: Other defences
puzzles.explore.defend.about: Now take the other side. Try any defence, and the computer will answer it.
puzzles.explore.free: Play on
puzzles.explore.free.about: Play both sides, and try anything you like.
puzzles.explore.no-reply: The computer has no answer to show here. You can play on for both sides, or undo.

# {level} is a number such as 3.4, on the same scale as the puzzles' grades.
puzzles.level: "Your level: about {level} of {most}"
puzzles.level.about: Your level is the grade at which you solve about three puzzles in four. Levels and grades are estimates, not ranks. A break never lowers your level.
# {date} is today's.
puzzles.daily.caption: Everyone’s puzzle for {date}
# A short test that sets the learner's level.
puzzles.placement.offer: Played before? Find your level
puzzles.placement.start: Find my level
puzzles.placement.caption: "Finding your level: {number} of {total}. You have one try, and some are meant to be hard."
puzzles.placement.done: This is a first estimate. It will follow you as you solve more puzzles.

# In the list of themes.
puzzles.themes.untried: Not tried yet
puzzles.themes.score:
  one: "{right} of {count} right at the first try"
  other: "{right} of {count} right at the first try"
# Said of a theme at which the learner does better, or worse, than at the others.
puzzles.themes.strong: A strength
puzzles.themes.weak: Needs practice

# The themes of puzzles.
puzzles.theme.capture: Capture
puzzles.theme.escape: Escape
puzzles.theme.double-atari: Double atari
puzzles.theme.connect: Connect
puzzles.theme.cut: Cut
puzzles.theme.ladder: Ladder
puzzles.theme.net: Net
puzzles.theme.snapback: Snapback
puzzles.theme.throw-in: Throw-in
puzzles.theme.shortage-of-liberties: Shortage of liberties
puzzles.theme.race: Capturing race
puzzles.theme.live: Make life
puzzles.theme.kill: Kill
puzzles.theme.false-eye: False eye
puzzles.theme.ko: Ko
puzzles.theme.seki: Seki
puzzles.theme.flip-capture: Capture by a flip
puzzles.theme.flip-save: Save by a flip
puzzles.theme.flip-eye: Open an eye by a flip
