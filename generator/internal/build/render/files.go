package render

import (
	"bytes"
	"encoding/xml"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
)

// Sitemaps returns sitemap.xml, and the files that it points to if one is not enough.
func (s *Site) Sitemaps() map[string][]byte {
	const mostInAFile = 50_000 // the protocol's limit
	base := s.Config.Base
	var entries []string
	for _, e := range s.Editions {
		for _, page := range s.Content.Pages {
			entry := "<url>" + location(base.Origin+e.URL(page.Route))
			if !page.Updated.IsZero() {
				entry += "<lastmod>" + page.Updated.Format(time.DateOnly) + "</lastmod>"
			}
			entries = append(entries, entry+"</url>")
		}
	}
	slices.Sort(entries)
	if len(entries) <= mostInAFile {
		return map[string][]byte{"sitemap.xml": sitemap("urlset", entries)}
	}
	files := map[string][]byte{}
	var parts []string
	for chunk := range slices.Chunk(entries, mostInAFile) {
		name := "sitemap-" + strconv.Itoa(len(parts)+1) + ".xml"
		files[name] = sitemap("urlset", chunk)
		parts = append(parts, "<sitemap>"+location(base.Origin+base.Path+name)+"</sitemap>")
	}
	files["sitemap.xml"] = sitemap("sitemapindex", parts)
	return files
}

func location(url string) string {
	var escaped bytes.Buffer
	_ = xml.EscapeText(&escaped, []byte(url)) // a buffer does not fail
	return "<loc>" + escaped.String() + "</loc>"
}

func sitemap(root string, entries []string) []byte {
	w := bytes.NewBufferString(xml.Header + "<" + root + ` xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n")
	for _, entry := range entries {
		w.WriteString(entry + "\n")
	}
	w.WriteString("</" + root + ">\n")
	return w.Bytes()
}

// Robots returns robots.txt.
func (s *Site) Robots() []byte {
	robots := "User-agent: *\nAllow: /\n"
	if base := s.Config.Base; base.Origin != "" {
		robots += "Sitemap: " + base.Origin + base.Path + "sitemap.xml\n"
	}
	return []byte(robots)
}

// ColorSheet returns the style sheet for the site's own colours, or nil if it has none.
func ColorSheet(colors map[string]string) []byte {
	if len(colors) == 0 {
		return nil
	}
	sheet := "@media screen{:root{"
	for _, name := range slices.Sorted(maps.Keys(colors)) {
		sheet += "--" + name + ":" + colors[name] + ";"
	}
	return []byte(sheet + "}}")
}

// Manifest returns the web app manifest.
func (e *Edition) Manifest() []byte {
	var icons []map[string]string
	for _, size := range []string{"192", "512"} {
		if url, err := e.asset("icon-" + size + ".png"); err == nil {
			icons = append(icons, map[string]string{"src": url, "sizes": size + "x" + size, "type": "image/png", "purpose": "any maskable"})
		}
	}
	const paper = "#faf6ee"
	return marshal(map[string]any{
		"id": e.shared.Base, "scope": e.shared.Base, "start_url": e.Root, "display": "standalone",
		"name": e.shared.Title, "description": e.shared.Description, "lang": e.Tag, "dir": e.Direction(),
		"icons": icons, "background_color": paper, "theme_color": paper,
	})
}

// SearchIndex returns what theme/scripts/search reads: for each page, its URL,
// its title, and its sections as anchor, heading and text. sections is by page.
func (e *Edition) SearchIndex(sections [][]markdown.Heading) []byte {
	index := []any{}
	for i, page := range e.site.Content.Pages {
		if page.Path == "" {
			continue
		}
		link, parts := Link{page, e}, [][3]string{}
		for _, heading := range sections[i] {
			if heading.Level == 0 {
				heading.Text = link.Description() + " " + heading.Text
			}
			parts = append(parts, [3]string{heading.ID, heading.Title, heading.Text})
		}
		index = append(index, []any{content.Escape(page.Route), link.Title(), parts})
	}
	return marshal(index)
}
