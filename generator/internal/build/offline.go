package build

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/render"
	"github.com/hoshi-go/hoshi/internal/enginebuild"
)

const (
	manifestName = "manifest.webmanifest"
	searchName   = "search.json"
	// A service worker controls only its own folder, and must keep its name.
	serviceWorkerName = "sw.js"
)

// Offline says what a visitor's browser fetches unasked, in the language that takes most.
type Offline struct {
	Bytes, Budget int64
	Deferred      int // the pages, and files that pages use, that did not fit
}

// keepList is files for the service worker to keep.
type keepList struct {
	hashes map[string]string // by URL, from the site's path
	bytes  int64
}

func (l *keepList) add(file *published) {
	url := content.Escape("/" + file.path)
	if url == "index.html" || strings.HasSuffix(url, "/index.html") {
		url = strings.TrimSuffix(url, "index.html")
	}
	if l.hashes[url] == "" {
		l.hashes[url] = hex.EncodeToString(file.hash[:6])
		l.bytes += file.size
	}
}

// found returns those of some paths that have been published, each once.
func (p *publisher) found(paths ...string) []*published {
	var files []*published
	seen := map[*published]bool{}
	for _, path := range paths {
		if file := p.files[strings.ToLower(path)]; file != nil && !seen[file] {
			seen[file] = true
			files = append(files, file)
		}
	}
	return files
}

// publishServiceWorker writes the theme's service worker with the list of what to
// keep, as theme/scripts/service-worker.ts declares it. Any change to those
// files changes it, which is what makes browsers update.
func (s *pageWriter) publishServiceWorker() (Offline, error) {
	report := Offline{Budget: s.site.Config.OfflineBudget}
	shared := keepList{hashes: map[string]string{}}
	for _, file := range s.out.found(s.sharedPaths()...) {
		shared.add(file)
	}
	languages := map[string]map[string]string{}
	for _, e := range s.site.Editions {
		own, deferred := keepList{hashes: map[string]string{}}, 0
		for _, file := range s.out.found(e.Messages, e.Folder+manifestName, e.Folder+searchName) {
			own.add(file)
		}
		for _, file := range s.wantedOffline(e) {
			if shared.bytes+own.bytes+file.size <= report.Budget {
				own.add(file)
			} else {
				deferred++
			}
		}
		languages[e.Tag] = own.hashes
		report.Bytes = max(report.Bytes, shared.bytes+own.bytes)
		report.Deferred = max(report.Deferred, deferred)
	}
	files := map[string]any{"shared": shared.hashes, "languages": languages, "later": s.laterAssets(), "tops": s.out.topNames()}
	list, _ := json.Marshal(files) // strings always encode
	return report, s.out.publish(serviceWorkerName, []byte("const files="+string(list)+";"+s.site.Bundle.ServiceWorker), "")
}

// laterAssets lists the assets that every page names, but that are too large to keep before they have been used.
func (s *pageWriter) laterAssets() []string {
	return []string{s.site.Bundle.Paths[enginebuild.Study.File()]}
}

// sharedPaths lists what every page needs in any language. It is kept whatever the budget.
func (s *pageWriter) sharedPaths() []string {
	paths := slices.Collect(maps.Keys(s.site.Bundle.Files))
	paths = slices.AppendSeq(paths, maps.Keys(s.site.Bundle.Blobs))
	paths = slices.DeleteFunc(paths, func(path string) bool {
		isMessages := slices.ContainsFunc(s.site.Editions, func(e *render.Edition) bool { return e.Messages == path })
		return isMessages || slices.Contains(s.laterAssets(), path)
	})
	return append(paths, render.NotFoundRoute[1:], "index.html") // the root leads to the chosen language
}

// wantedOffline lists a language's pages and the files that they use, in the order in which they get their share of the budget.
func (s *pageWriter) wantedOffline(e *render.Edition) []*published {
	var pages, images, data, downloads []string
	for i, page := range s.site.Content.Pages {
		if !isCore(s.site.Content, page) {
			continue
		}
		pages = append(pages, e.Folder+page.Route[1:]+"index.html")
		for _, file := range s.attached[i] {
			if file.language == e.Tag {
				data = append(data, file.path)
			}
		}
		for _, file := range s.site.Links.FilesOf(page) {
			if file.Image {
				images = append(images, file.Route[1:])
			} else {
				downloads = append(downloads, file.Route[1:])
			}
		}
	}
	s.out.sortBySize(images)
	s.out.sortBySize(downloads)
	return s.out.found(slices.Concat(pages, data, images, downloads)...)
}

// sortBySize puts small files first, so that as many as possible fit.
func (p *publisher) sortBySize(paths []string) {
	size := func(path string) int64 { return cmp.Or(p.files[strings.ToLower(path)], &published{}).size }
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(size(a), size(b)) })
}

// topNames lists the files and folders at the top of the site, as they stand in URLs.
func (p *publisher) topNames() []string {
	names := map[string]bool{}
	for _, file := range p.files {
		name, _, _ := strings.Cut(file.path, "/")
		names[name] = true
	}
	var escaped []string
	for _, name := range slices.Sorted(maps.Keys(names)) {
		escaped = append(escaped, content.Escape("/"+name))
	}
	return escaped
}
