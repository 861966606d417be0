title: Hoshi
description: Learn the game of Go from nothing, and play it in your browser.
baseURL: /
languages: [en, ja, zh-Hans, ko, es]
