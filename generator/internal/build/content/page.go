// Package content finds a site's pages and files, and says where links between them lead.
//
// Load (site.go) scans the folders (scan.go), reads each page's front matter (frontmatter.go), adds
// the pages that Hoshi makes up (generated.go), and arranges them all in a tree by route. A route is an
// address without the base path or a language. Links resolves paths (links.go) and names (names.go).
package content

import (
	"math"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// MaxPageBytes is the largest Markdown file that is read.
const MaxPageBytes = 2 << 20

// Page is a page of the site, before its body is parsed.
type Page struct {
	Path  string     // in the site's folder; "" if the page is made up
	Route string     // such as /lessons/go/ko/, without base, language or escapes
	Body  diag.Place // its File is nil if the page is made up

	Title       locale.Text
	TitleKey    string // the interface message that is the title of a made-up page
	TitleInBody bool   // the title is the first heading
	Description locale.Text
	Facts       []Fact
	Updated     time.Time
	Order       float64
	Layout      string
	LayoutAt    diag.Place
	Game        string // the game that the page gives the rules of, or is the table for
	Lang        string // the language that it says it is written in, or ""
	Borrowed    bool   // from the school
	Draft       bool
	Nav         bool
	TOC         bool
	Themes      []string // of the puzzles that practise a chapter
	PuzzleGames []string // on the puzzles' page, the games that have some
	Glossary    bool
	Generated   bool // it is one of generatedPages

	Parent     *Page
	Children   []*Page
	Prev, Next *Page // among the lessons of a folder
}

// Fact is a row of a page's fact box.
type Fact struct{ Label, Value locale.Text }

// Texts returns the front matter's translatable texts.
func (p *Page) Texts() []locale.Text {
	texts := []locale.Text{p.Title, p.Description}
	for _, fact := range p.Facts {
		texts = append(texts, fact.Label, fact.Value)
	}
	return texts
}

// IsLesson reports whether the page belongs to the course.
func (p *Page) IsLesson() bool { return strings.HasPrefix(p.Route, LessonsRoute) }

func newPage(route string) *Page {
	page := &Page{Route: route, Order: math.Inf(1), Nav: true, TOC: true}
	if i := slices.Index([]string{LessonsRoute, PlayRoute}, route); i >= 0 {
		page.Order = float64(i + 1)
	}
	return page
}

// DefaultLayout returns the layout that the page has unless it names another.
func (p *Page) DefaultLayout() string {
	switch {
	case p.Route == "/":
		return "home"
	case p.IsLesson() && (len(p.Children) > 0 || p.Route == LessonsRoute):
		return "course"
	case p.IsLesson():
		return "lesson"
	}
	return "page"
}

// IsIndex reports whether the page's file is the index of its folder.
func (p *Page) IsIndex() bool { return p.Path != "" && pageRoute(p.Path) == path.Dir(p.Path)+"/" }
