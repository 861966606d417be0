package build

import (
	"encoding/hex"
	"encoding/json"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/render"
)

const (
	manifestName = "manifest.webmanifest"
	searchName   = "search.json"
	// A service worker controls only its own folder, and must keep its name.
	serviceWorkerName = "sw.js"
)

// serviceWorker returns the theme's service worker with the list of what to
// keep, as theme/scripts/service-worker.ts declares it. Any change to those
// files changes it, which is what makes browsers update.
func (p *publisher) serviceWorker(site *render.Site, attached [][]attachment) []byte {
	add := func(list map[string]string, url, path string) {
		if file := p.files[strings.ToLower(path)]; file != nil {
			list[url] = hex.EncodeToString(file.hash[:6])
		}
	}
	shared, languages := map[string]string{}, map[string]map[string]string{}
	for path := range site.Bundle.Files {
		add(shared, content.Escape("/"+path), path)
	}
	add(shared, render.NotFoundRoute[1:], render.NotFoundRoute[1:])
	add(shared, "", "index.html") // it leads to the chosen language
	for _, file := range site.Content.Files {
		if strings.HasPrefix(file.Route, content.LessonsRoute) {
			add(shared, content.Escape(file.Route), file.Route[1:])
		}
	}
	for _, e := range site.Editions {
		own := map[string]string{}
		delete(shared, e.Messages)
		for _, path := range []string{e.Messages, e.Folder + manifestName, e.Folder + searchName} {
			add(own, path, path)
		}
		for i, page := range site.Content.Pages {
			if !isCore(site.Content, page) {
				continue
			}
			add(own, e.Folder+content.Escape(page.Route), e.Folder+page.Route[1:]+"index.html")
			for _, file := range attached[i] {
				if file.language == e.Tag {
					add(own, file.path, file.path)
				}
			}
		}
		languages[e.Tag] = own
	}
	list, _ := json.Marshal(map[string]any{"shared": shared, "languages": languages}) // maps of strings always encode
	return []byte("const files=" + string(list) + ";" + site.Bundle.ServiceWorker)
}
