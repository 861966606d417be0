title: Our Go club
description: Learn Go with us, and play it in your browser.

# Where the site will be, such as https://example.org/go/. A bare path will do.
baseURL: /

# The first is the language you write in. `hoshi i18n add ja` adds another.
languages: [en]

# What to borrow from Hoshi's own school, with its translations. `school: all` borrows everything.
school: [go/capturing, go/groups, go/atari, rules, glossary]

# Take the # away to use a setting.
# games: [go, crystal]
# colors:
#   accent: ["#1d5c8f", "#9cc8ee"]
