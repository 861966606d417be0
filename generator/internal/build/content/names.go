package content

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// named is a page or a file that a link such as [[ko]] can lead to.
type named struct {
	path string
	page *Page // nil for a file
	file File
}

// nameIndex holds pages and files by the last part of their path, and pages by their title too.
type nameIndex struct{ byName, byTitle map[string][]named }

// nameKey is equal for the ways to write a name: in any letter case, and with or without `.md`.
func nameKey(name string) string {
	if isMarkdown(name) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return strings.ToLower(norm.NFC.String(name))
}

func (s *Site) indexNames() nameIndex {
	index := nameIndex{map[string][]named{}, map[string][]named{}}
	add := func(list map[string][]named, name string, target named) {
		list[nameKey(name)] = append(list[nameKey(name)], target)
	}
	for _, page := range s.Pages {
		if page.Path == "" {
			continue
		}
		add(index.byName, path.Base(page.Path), named{path: page.Path, page: page})
		add(index.byTitle, page.Title.Source, named{path: page.Path, page: page})
		if folder := path.Dir(page.Path); page.IsIndex() {
			add(index.byName, path.Base(folder), named{path: folder, page: page})
		}
	}
	for _, file := range s.Files {
		add(index.byName, path.Base(file.Path), named{path: file.Path, file: file})
	}
	return index
}

// find returns what has a name, which may start with some of its folders. What is nearest to a file comes first.
func (index nameIndex) find(name, from string) []named {
	ending := "/" + nameKey(strings.TrimLeft(path.Clean(name), "./"))
	found := slices.DeleteFunc(slices.Clone(index.byName[path.Base(ending)]), func(target named) bool {
		return !strings.HasSuffix("/"+nameKey(target.path), ending)
	})
	if len(found) == 0 {
		found = slices.Clone(index.byTitle[nameKey(name)])
	}
	slices.SortStableFunc(found, func(a, b named) int { return cmp.Compare(steps(from, a.path), steps(from, b.path)) })
	return found
}

// steps counts the folders on the way from one file to another.
func steps(from, to string) int { return strings.Count(relative(from, to), "/") }

// resolveName resolves a link such as [[ko#The rule]]. Its faults are warnings,
// since notes often link to pages that are yet to be written.
func (l *Links) resolveName(from *Page, root string, link markdown.Link) markdown.Target {
	log := cmp.Or(link.Log, &diag.Log{}).Lenient()
	name, heading, _ := strings.Cut(link.Address, "#")
	found := []named{{page: from}}
	if name != "" {
		found = l.names().find(name, from.Path)
	}
	if len(found) == 0 {
		log.Warnf(link.At, "no published page or file is named `%s`", name).
			Suggest("put it in the site's content or lessons folder, or remove the square brackets")
		return markdown.Target{}
	}
	target := found[0]
	if len(found) > 1 && steps(from.Path, target.path) == steps(from.Path, found[1].path) {
		log.Warnf(link.At, "`%s` could be %s or %s, and leads to the first", name, target.path, found[1].path).Suggest("put its folder in front of it")
	}
	if target.page == nil {
		return l.toFile(from, target.file, "", link)
	}
	anchor := ""
	if heading != "" && heading[0] != '^' { // a paragraph has no anchor, so its page must do
		anchor = markdown.Slug(heading[strings.LastIndexByte(heading, '#')+1:])
	}
	if link.Log != nil {
		link.Log = log
		l.expect(from, target.page, anchor, link)
	}
	return markdown.Target{URL: root + Escape(target.page.Route) + (&url.URL{Fragment: anchor}).String(), Route: target.page.Route}
}
