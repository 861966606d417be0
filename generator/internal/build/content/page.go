// Package content finds a site's pages and files, and says where links between them lead.
package content

import (
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/yamlmap"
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
	Description locale.Text
	Facts       []Fact
	Updated     time.Time
	Order       float64
	Layout      string
	LayoutAt    diag.Place
	Game        string // the game that the page gives the rules of, or is the table for
	Draft       bool
	Nav         bool
	TOC         bool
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

// splitFrontMatter returns the offsets of the settings' start and end, and of the body.
func splitFrontMatter(text string) (start, end, body int, ok bool) {
	for line := range strings.Lines(text) {
		rule := strings.TrimSpace(line)
		body += len(line)
		switch {
		case start == 0 && rule == "---":
			start = body
		case start == 0 && rule != "":
			return 0, 0, 0, false
		case start > 0 && (rule == "---" || rule == "..."):
			return start, body - len(line), body, true
		}
	}
	return start, 0, 0, false
}

// readPage reads a page's front matter. After a fault it still returns a page,
// so that the rest of it is checked and links to it are not blamed.
func readPage(files fs.FS, path, route string, log *diag.Log) *Page {
	page := newPage(route)
	page.Path = path
	file := diag.Read(files, path, MaxPageBytes, log)
	if file == nil {
		return page
	}
	start, end, body, ok := splitFrontMatter(file.Text)
	page.Body = file.At(body)
	switch {
	case ok:
		if settings := yamlmap.Parse(file.Text[start:end], file.At(start), log); settings != nil {
			page.read(settings, log)
		}
	case start > 0:
		log.Errorf(file.At(0), "the front matter never ends").Suggest("put a line of `---` after the settings")
	default:
		log.Errorf(file.At(0), "this page has no title").Suggest("start the file with three lines: `---`, `title: My page` and `---`")
	}
	return page
}

var frontMatterKeys = []string{"title", "description", "updated", "order", "draft", "nav", "toc", "layout", "facts", "game", "glossary"}

func (p *Page) read(settings *yamlmap.Node, log *diag.Log) {
	settings.Allow(frontMatterKeys...)
	if title := settings.Scalar("title"); title != nil {
		p.Title = locale.NewLiteral("title", locale.Unwrap(title.Text), title.At)
	} else {
		log.Errorf(p.Body.File.At(0), "this page has no title").Suggest("add a line such as `title: My page` between the `---` lines")
	}
	if description := settings.Scalar("description"); description != nil {
		p.Description = locale.NewLiteral("description", locale.Unwrap(description.Text), description.At)
	}
	if updated := settings.Scalar("updated"); updated != nil {
		p.Updated = readDate(updated, log)
	}
	if layout := settings.Scalar("layout"); layout != nil {
		p.Layout, p.LayoutAt = layout.Text, layout.At
	}
	if game := settings.Scalar("game"); game != nil {
		p.Game = strings.ToLower(game.Text)
		if games.Find(p.Game) == nil {
			p.Game = ""
			log.Errorf(game.At, "`%s` is not a game", game.Text).SuggestOneOf(game.Text, games.Names())
		}
	}
	p.Order = settings.Number("order", p.Order)
	p.Draft, p.Glossary = settings.Bool("draft", false), settings.Bool("glossary", false)
	p.Nav, p.TOC = settings.Bool("nav", true), settings.Bool("toc", true)
	if facts := settings.Get("facts"); facts != nil {
		p.readFacts(facts, log)
	}
}

func (p *Page) readFacts(facts *yamlmap.Node, log *diag.Log) {
	if !facts.IsMap {
		log.Errorf(facts.KeyAt, "`facts` needs a label for each fact").Suggest("put indented lines below it, such as `  Players: 2`")
		return
	}
	for _, item := range facts.Items {
		if value := facts.Scalar(item.Key); value != nil {
			p.Facts = append(p.Facts, Fact{locale.NewLiteral("fact", item.Key, item.KeyAt), locale.NewText("fact", value.Text, value.At)})
		}
	}
}

// datePattern takes only dates with the year first, which cannot be misread.
var datePattern = regexp.MustCompile(`^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[Tt ].*)?$`)

func readDate(item *yamlmap.Node, log *diag.Log) time.Time {
	date, err := time.Parse("2006-1-2", datePattern.ReplaceAllString(width.Fold.String(item.Text), "$1-$2-$3"))
	if err != nil {
		log.Errorf(item.At, "`%s` is not a date", item.Text).Suggest("write year, month and day, as in 2026-03-14")
	}
	return date
}
