// This runs before a chapter's first paint, so that a link to a later step never shows the first.
document.documentElement.classList.toggle("anchored", location.hash !== "" || location.search !== "");
