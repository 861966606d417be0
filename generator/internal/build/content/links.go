package content

import (
	"image"
	_ "image/gif" // for the sizes of images
	_ "image/jpeg"
	_ "image/png"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Escape writes a route as the path of a URL, without its first slash.
func Escape(route string) string {
	return (&url.URL{Path: route}).EscapedPath()[1:]
}

// Links resolves the links of a site's pages, and checks their anchors once all pages are read.
type Links struct {
	Site *Site
	Base string // the site's path

	lock      sync.Mutex
	anchors   map[*Page][]string
	fragments map[*Page][]fragment   // by the page that links
	linked    map[*Page][]LinkedFile // by the page that links
	hints     int
	names     func() nameIndex
}

// NewLinks returns the links of a site that is published under a path.
func NewLinks(site *Site, base string) *Links {
	return &Links{
		Site: site, Base: base, anchors: map[*Page][]string{}, fragments: map[*Page][]fragment{},
		linked: map[*Page][]LinkedFile{}, names: sync.OnceValue(site.indexNames),
	}
}

type fragment struct {
	page *Page
	id   string
	at   diag.Place
	// lenient makes it only a warning if the anchor is missing.
	lenient bool
}

var (
	schemePattern = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9+.-]*):`)
	safeSchemes   = []string{"http", "https", "mailto", "tel", "sms", "geo", "ftp", "irc", "matrix", "xmpp", "webcal"}
)

// Resolve returns where a link on a page leads. root is the path of the page's language.
func (l *Links) Resolve(from *Page, root string, link markdown.Link) markdown.Target {
	log := link.Log
	if log == nil {
		log = &diag.Log{}
	}
	if link.ByName {
		return l.resolveName(from, root, link)
	}
	if link.Address == "#" { // the top of the page
		return markdown.Target{URL: "#"}
	}
	if page := l.Site.byRoute[link.Address]; page != nil && !link.Image && !strings.ContainsAny(link.Address, "#?%") {
		return markdown.Target{URL: root + Escape(page.Route), Route: page.Route} // most links, with nothing to work out
	}
	if schemePattern.MatchString(link.Address) || strings.HasPrefix(link.Address, "//") {
		return external(link, log)
	}
	address, anchor, _ := strings.Cut(link.Address, "#")
	address, query, _ := strings.Cut(address, "?")
	address = strings.ReplaceAll(unescape(address), `\`, "/")
	anchor = unescape(anchor)
	suffix := (&url.URL{RawQuery: query, Fragment: anchor}).String()
	if address == "" && anchor != "" {
		l.expect(from, from, anchor, link)
		return markdown.Target{URL: suffix}
	}
	routes := candidates(from, address)
	for _, route := range routes {
		if file, ok := l.Site.file(route); ok {
			return l.toFile(from, file, suffix, link)
		}
		if page := l.Site.Page(asPage(route)); page != nil && !link.Image {
			l.expect(from, page, anchor, link)
			return markdown.Target{URL: root + Escape(page.Route) + suffix, Route: page.Route}
		}
	}
	// The school's pages link to one another, and a site may borrow only some.
	if from.Borrowed || slices.ContainsFunc(routes, func(route string) bool { return l.Site.withheld[asPage(route)] }) {
		return markdown.Target{Withheld: true}
	}
	if link.Log != nil {
		l.explain(from, address, routes, link)
	}
	return markdown.Target{}
}

// LinkedFile is a file that a page links to or shows as an image.
type LinkedFile struct {
	File
	Image bool
	At    diag.Place
}

// FilesOf returns the files that a page's links have led to.
func (l *Links) FilesOf(page *Page) []LinkedFile { return l.linked[page] }

func (l *Links) toFile(from *Page, file File, suffix string, link markdown.Link) markdown.Target {
	l.lock.Lock()
	l.linked[from] = append(l.linked[from], LinkedFile{file, link.Image, link.At})
	l.lock.Unlock()
	return l.Site.measure(file, markdown.Target{URL: l.Base + Escape(file.Route) + suffix}, link.Image)
}

func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func external(link markdown.Link, log *diag.Log) markdown.Target {
	scheme := "https"
	if match := schemePattern.FindStringSubmatch(link.Address); match != nil {
		scheme = strings.ToLower(match[1])
	}
	switch {
	case link.Image && scheme == "data":
	case link.Image:
		log.Warnf(link.At, "browsers will not load this image, since it is on another site").Suggest("save it beside this page and use its file name")
	case !slices.Contains(safeSchemes, scheme):
		log.Errorf(link.At, "a link cannot start with `%s:`", scheme).Suggest("link to a page, or to an address that starts with https:// or mailto:")
		return markdown.Target{}
	}
	return markdown.Target{URL: link.Address}
}

// candidates returns the routes that an address may mean: as a path between files, or between URLs.
func candidates(from *Page, address string) []string {
	var routes []string
	for _, address := range slices.Compact([]string{address, norm.NFC.String(address), norm.NFD.String(address)}) {
		if address == "" {
			break
		}
		file := path.Join(path.Dir(from.Path), address)
		if strings.HasPrefix(address, "/") {
			file = path.Clean(address)[1:]
			routes = append(routes, "/"+file)
		}
		if route, ok := routeOf(file); ok {
			routes = append(routes, route)
		}
		if source, ok := routeOf(from.Path); ok && !strings.HasPrefix(address, "/") {
			for _, folder := range []string{path.Dir(source), from.Route} {
				if joined := path.Join("."+folder, address); !strings.HasPrefix(joined, "..") {
					routes = append(routes, path.Clean("/"+joined))
				}
			}
		}
	}
	return routes
}

func routeOf(file string) (string, bool) {
	for _, mount := range mounts {
		if rest, ok := strings.CutPrefix(file+"/", mount.folder+"/"); ok {
			return path.Clean(mount.route + rest), true
		}
	}
	return "", false
}

func asPage(route string) string {
	if isMarkdown(route) {
		return pageRoute(route)
	}
	return strings.TrimSuffix(strings.TrimSuffix(route, "/index.html"), "/") + "/"
}

// measure adds an image's size, so that the page does not jump as it loads.
func (s *Site) measure(file File, target markdown.Target, isImage bool) markdown.Target {
	if !isImage {
		return target
	}
	if opened, err := s.files.Open(file.Path); err == nil {
		defer opened.Close()
		if size, _, err := image.DecodeConfig(opened); err == nil {
			target.Width, target.Height = size.Width, size.Height
		}
	}
	return target
}

// maxHints bounds the search for near misses, which looks at every page.
const maxHints = 100

func (l *Links) explain(from *Page, address string, routes []string, link markdown.Link) {
	if slices.ContainsFunc(routes, func(route string) bool { return l.Site.drafts[asPage(route)] }) {
		link.Log.Errorf(link.At, "`%s` is a draft, so it is not published", address).Suggest("remove its `draft: true`, or this link")
		return
	}
	fault := link.Log.Errorf(link.At, "there is no page or file `%s`", address).Suggest("write the file's path, starting from this page's folder")
	for _, route := range routes {
		if part := l.Site.schoolPart(asPage(route)); part != "" {
			fault.Suggest("Hoshi's school has this page: to borrow it, add `%s` to `school:` in hoshi.yaml", part)
			return
		}
	}
	l.lock.Lock()
	l.hints++
	tooMany := l.hints > maxHints
	l.lock.Unlock()
	if tooMany {
		return
	}
	var choices []string
	for _, page := range l.Site.Pages {
		choices = append(choices, page.Route)
		if page.Path != "" {
			choices = append(choices, relative(from.Path, page.Path))
		}
	}
	for _, file := range l.Site.Files {
		choices = append(choices, file.Route, relative(from.Path, file.Path))
	}
	if i := slices.IndexFunc(choices, func(choice string) bool { return path.Base(choice) == path.Base(address) }); i >= 0 {
		fault.Suggest("did you mean `%s`?", choices[i])
	} else {
		fault.SuggestNearest(address, choices)
	}
}

// relative returns the path to one file from the folder of another.
func relative(from, to string) string {
	up := ""
	for folder := path.Dir(from); folder != "."; folder, up = path.Dir(folder), up+"../" {
		if rest, ok := strings.CutPrefix(to, folder+"/"); ok {
			return up + rest
		}
	}
	return up + to
}

func (l *Links) expect(from, page *Page, id string, link markdown.Link) {
	if id != "" && link.Log != nil && !from.Borrowed {
		l.lock.Lock()
		defer l.lock.Unlock()
		l.fragments[from] = append(l.fragments[from], fragment{page, id, link.At, link.Log.IsLenient()})
	}
}

// Forget drops the links of a page that is to be rendered again.
func (l *Links) Forget(page *Page) {
	delete(l.fragments, page)
	delete(l.linked, page)
}

// SetAnchors says which anchors a page has.
func (l *Links) SetAnchors(page *Page, ids []string) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.anchors[page] = ids
}

// CheckAnchors reports the links whose anchors are not on their pages.
func (l *Links) CheckAnchors(log *diag.Log) {
	for _, f := range slices.Concat(slices.Collect(maps.Values(l.fragments))...) {
		ids := l.anchors[f.page]
		// Browsers take #top to the top of a page that has no such anchor.
		if slices.Contains(ids, f.id) || strings.EqualFold(f.id, "top") {
			continue
		}
		faults := log
		if f.lenient {
			faults = log.Lenient()
		}
		faults.Errorf(f.at, "the page %s has no anchor `#%s`", f.page.Route, f.id).
			Suggest("name one of its headings, or end a heading there with {#%s}", f.id).SuggestNearest(f.id, ids)
	}
}
