game.go: Go
# The name of the variant. It is a proper name.
game.crystal: CrystalGo

# Names the main menu for screen readers.
nav.label: Site
nav.lessons: Lessons
# The page from which a game is chosen.
nav.play: Play

play.title.go: Play Go
play.title.crystal: Play CrystalGo
play.about.go: Surround more of the board than your opponent.
play.about.crystal: Go on a board of tiles, where you can move the lines.
play.rules: Read the rules

page.skip: Skip to the content
page.contents: On this page
page.updated: Last updated on {date}
page.footnote-back: Back to the text
page.close: Close
page.promise: Free to play. No sign-up and no tracking.
# Shown to someone who opens a built page from a folder on their computer. {command} is what to type.
page.from-disk: This site cannot be opened as a file. To see it, run {command} in the site's folder, or upload it to a web host.

page.outdated: This browser is too old for the games and exercises here. They need Safari 16.4 (on an iPad or iPhone, iOS 16.4), Firefox 115, Chrome 111 or anything newer.

# "Save progress" and "Download" are the names of buttons.
keep-safe.progress: Some browsers, such as Safari, forget your progress after a week without a visit. To keep a copy, press “Save progress” on the Lessons page.
keep-safe.games: Some browsers, such as Safari, forget your games after a week without a visit. To keep one, press “Download”.
keep-safe.install: Or add this site to your home screen and use it from there.

callout.note: Note
callout.tip: Tip
callout.important: Important
callout.warning: Warning
callout.caution: Caution

missing.title: This point is off the board
missing.text: There is no page at this address. It may have moved.
missing.home: Go to the home page

# A switch that turns the dark theme on and off.
light.label: Night light

language.label: Language
# Shown on pages in other languages to readers who chose yours. {language} is your language's own name.
language.offer: Read this page in {language}
# {language} is the name of another language, in that language.
language.not-kept: "{language} is not on this device yet. Try again when you are online."
language.untranslated: Parts of this page are not translated yet.
language.model: This translation was made by a language model and may have mistakes.
language.correct: Send a correction
language.correct-file: To send a correction, tell the people who run this site. The text is in their file {file}.

search.label: Search
search.placeholder: Search the lessons and rules
search.results:
  one: "{count} result"
  other: "{count} results"
search.none: Nothing found. Try another word.
search.failed: The search could not be loaded. Check your connection and try again.
# A link from a word's short explanation.
glossary.more: More in the glossary

# A whole date. {month} is one of the month names below; {day} and {year} are numbers.
date.long: "{day} {month} {year}"
# Each month as it is written inside a date.
date.month.january: January
date.month.february: February
date.month.march: March
date.month.april: April
date.month.may: May
date.month.june: June
date.month.july: July
date.month.august: August
date.month.september: September
date.month.october: October
date.month.november: November
date.month.december: December
