//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

const pagesInFolder = 100

var words = strings.Fields(`the a of and to in stone board corner side black white player move shape fight
	weak strong wall space line point game early late always never often should could because before after
	connect attack defend surround extend approach answer sacrifice balance thickness influence`)

// settings gives both programs the same work: a head, navigation, a table of
// contents, a list for each folder, a sitemap and a 404 page.
var settings = map[string]string{
	"hoshi.yaml": "title: Bench\nbaseURL: https://example.org/\nlanguages: [en]\n",
	"hugo.toml": `title = "Bench"
baseURL = "https://example.org/"
disableKinds = ["taxonomy", "term", "rss"]
`,
	"layouts/baseof.html": `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{.Title}} · {{site.Title}}</title><meta name="description" content="{{.Description}}">
<link rel="canonical" href="{{.Permalink}}"><meta property="og:url" content="{{.Permalink}}">
<meta property="og:title" content="{{.Title}}"><meta property="og:description" content="{{.Description}}">
<link rel="stylesheet" href="{{"site.css" | relURL}}"></head><body>
<header><a href="{{site.Home.RelPermalink}}">{{site.Title}}</a>
{{partialCached "nav.html" .}}</header>
<main><h1>{{.Title}}</h1>{{block "main" .}}{{end}}</main><footer>Free to play.</footer></body></html>`,
	"layouts/_partials/nav.html": `<nav>{{range first 6 site.Sections}}<a href="{{.RelPermalink}}">{{.Title}}</a>{{end}}</nav>`,
	"layouts/page.html":          `{{define "main"}}<p>{{.Description}}</p>{{.TableOfContents}}{{.Content}}{{end}}`,
	"layouts/list.html":          `{{define "main"}}<ul>{{range .Pages}}<li><a href="{{.RelPermalink}}">{{.Title}}</a><p>{{.Description}}</p></li>{{end}}</ul>{{end}}`,
	"layouts/404.html":           `{{define "main"}}Not found{{end}}`,
}

// writeSite writes a folder that is a site for both programs.
func writeSite(dir string, pages int) error {
	random := rand.New(rand.NewPCG(1, 1))
	write := func(name, text string) error {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		return os.WriteFile(path, []byte(text), 0o644)
	}
	for name, text := range settings {
		if err := write(name, text); err != nil {
			return err
		}
	}
	for i := range pages {
		if err := write("content/"+pagePath(i)+".md", page(random, i, pages)); err != nil {
			return err
		}
	}
	return nil
}

func pagePath(i int) string { return fmt.Sprintf("part%d/page%d", i/pagesInFolder, i) }

// page returns about 4 kB of the Markdown that a club would write.
func page(random *rand.Rand, number, pages int) string {
	phrase := func(length int) string {
		chosen := make([]string, length)
		for i := range chosen {
			chosen[i] = words[random.IntN(len(words))]
		}
		return strings.Join(chosen, " ")
	}
	var b strings.Builder
	fmt.Fprintf(&b, "---\ntitle: Page %d\ndescription: %s\n---\n\n%s.\n", number, phrase(10), phrase(40))
	for section := range 5 {
		fmt.Fprintf(&b, "\n## %s %d\n\n%s **%s** %s\n%s *%s* [%s](/%s/) %s.\n\n%s\n%s.\n", phrase(3), section,
			phrase(12), phrase(2), phrase(8), phrase(12), phrase(1), phrase(3), pagePath(random.IntN(pages)), phrase(10), phrase(20), phrase(20))
		if section%2 == 0 {
			fmt.Fprintf(&b, "\n- %s\n- %s `C3`\n- %s\n", phrase(6), phrase(5), phrase(7))
		}
	}
	b.WriteString("\n| Shape | Use |\n| --- | --- |\n")
	for range 3 {
		fmt.Fprintf(&b, "| %s | %s |\n", phrase(2), phrase(5))
	}
	return b.String()
}
