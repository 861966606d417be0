package content

import (
	"io/fs"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/yamlmap"
)

// The lines around front matter.
const (
	yamlRule = "---"
	tomlRule = "+++"
)

// frontMatter is where a page's settings are, as offsets into its file.
type frontMatter struct {
	rule       string // "" if the page has none
	start, end int
	body       int // 0 if the settings never end
}

// ruleOf returns a line without its spaces, and with the dashes that a word processor joined as they were typed.
func ruleOf(line string) string {
	rule := strings.TrimSpace(line)
	switch rule {
	case "—", "—-", "–-", "-–", "－－－", "ーーー":
		return yamlRule
	}
	return rule
}

func findFrontMatter(text string) (found frontMatter) {
	offset := 0
	for line := range strings.Lines(text) {
		rule := ruleOf(line)
		offset += len(line)
		switch {
		case found.rule == "" && (rule == yamlRule || rule == tomlRule):
			found.rule, found.start = rule, offset
		case found.rule == "" && rule != "":
			return found
		case found.rule != "" && rule == found.rule, found.rule == yamlRule && rule == "...":
			found.end, found.body = offset-len(line), offset
			return found
		}
	}
	return found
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
	matter := findFrontMatter(file.Text)
	page.Body = file.At(matter.body)
	if matter.rule != "" && matter.body == 0 {
		log.Errorf(file.At(0), "the front matter never ends").Suggest("put a line of `%s` after the settings", matter.rule)
		return page
	}
	if matter.rule != "" {
		parse := yamlmap.Parse
		if matter.rule == tomlRule {
			parse = yamlmap.ParseTOML
		}
		settings := parse(file.Text[matter.start:matter.end], file.At(matter.start), log)
		if settings == nil {
			return page
		}
		page.read(settings, log)
	}
	if page.Title.Source == "" {
		page.Title, page.TitleInBody = markdown.Title(page.Body), true
	}
	if page.Title.Source == "" {
		log.Errorf(file.At(0), "this page has no title").
			Suggest("start its text with a heading such as `# My page`, or put `title: My page` between two lines of `---`")
	}
	return page
}

// The settings of the first release, and those that came later.
var (
	firstKeys = []string{"title", "description", "updated", "order", "draft", "nav", "toc", "layout", "facts", "game", "glossary"}
	newerKeys = []string{"themes", "lang"}
)

func (p *Page) read(settings *yamlmap.Node, log *diag.Log) {
	settings.AllowWithNewer(firstKeys, newerKeys)
	if title := settings.Prose("title"); title != nil {
		p.Title = locale.NewLiteral("title", locale.Unwrap(title.Text), title.At)
	}
	if description := settings.Prose("description"); description != nil {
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
	if lang := settings.Get("lang"); lang != nil {
		if tag, ok := config.ParseLanguage(lang.Text); ok {
			p.Lang = tag
		} else {
			log.Warnf(lang.At, "`%s` is not a language, so it is ignored", lang.Text).Suggest(config.LanguageHint)
		}
	}
	p.readThemes(settings, log)
	p.Order = settings.Number("order", p.Order)
	p.Draft = settings.Bool("draft", false)
	p.Glossary = settings.Bool("glossary", false)
	p.Nav = settings.Bool("nav", true)
	p.TOC = settings.Bool("toc", true)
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
		if value := facts.Prose(item.Key); value != nil {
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
