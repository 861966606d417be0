package content

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/school"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// The routes that Hoshi gives a meaning.
const (
	LessonsRoute = "/lessons/"
	PlayRoute    = "/play/"
)

// Site is the pages and files that are published.
type Site struct {
	Pages []*Page // each after its children
	Files []File
	Home  *Page
	// Unpublished lists the drafts, and the pages that the site does not offer.
	Unpublished []*Page
	Origins     locale.Origins

	files    *school.Folder
	byRoute  map[string]*Page
	byFile   map[string]File // by route
	drafts   map[string]bool // routes
	withheld map[string]bool // the routes of the games and chapters that the site does not offer

	generated map[string]*Page  // by layout
	spellings map[string]string // each route by its composed form
}

// Load finds a site's content, and makes up the pages that it lacks: an index for each folder, the tables and the generated pages.
func Load(files *school.Folder, c *config.Config, drafts bool, log *diag.Log) *Site {
	pages, others := scan(files, log)
	s := &Site{
		files: files, Files: others, generated: map[string]*Page{}, spellings: map[string]string{},
		byRoute: map[string]*Page{}, byFile: map[string]File{}, drafts: map[string]bool{}, withheld: map[string]bool{},
	}
	for _, file := range others {
		s.byFile[file.Route] = file
		s.noteSpelling(file.Route, file.Path, log)
	}
	pages = s.markBorrowed(pages)
	s.findOrigins(pages, c)
	offered := offeredChapters(c, pages, log)
	for _, page := range pages {
		switch twin := s.byRoute[page.Route]; {
		case page.Draft && !drafts:
			s.drafts[page.Route] = true
			s.Unpublished = append(s.Unpublished, page)
		case page.IsLesson() && !offered(page.Route), page.Game != "" && !slices.Contains(c.Games, page.Game):
			for route := page.Route; route != "/"; route = parentRoute(route) {
				s.withheld[route] = true
			}
			s.Unpublished = append(s.Unpublished, page)
		case twin != nil:
			log.Errorf(diag.Start(page.Path), "this page has the same address, %s, as %s", page.Route, twin.Path).Suggest("rename or remove one of the two")
		default:
			s.byRoute[page.Route] = page
			s.noteSpelling(page.Route, page.Path, log)
		}
	}
	s.addTables(c, log)
	s.addGenerated(c)
	s.addPuzzles(c)
	s.Home = s.index("/")
	if s.Home.Path == "" {
		s.Home.Title = c.Title
	}
	for _, route := range slices.Sorted(maps.Keys(s.byRoute)) {
		s.adopt(s.byRoute[route])
	}
	s.arrange(s.Home)
	return s
}

// Page returns the page at a route, or nil.
func (s *Site) Page(route string) *Page {
	if page := s.byRoute[route]; page != nil {
		return page
	}
	return s.byRoute[s.spellings[norm.NFC.String(route)]]
}

func (s *Site) file(route string) (File, bool) {
	if file, ok := s.byFile[route]; ok {
		return file, true
	}
	file, ok := s.byFile[s.spellings[norm.NFC.String(route)]]
	return file, ok
}

// noteSpelling lets a route be found whether its accents are typed as part of their letters or, as macOS saves them, apart.
func (s *Site) noteSpelling(route, path string, log *diag.Log) {
	composed := norm.NFC.String(route)
	if twin, ok := s.spellings[composed]; ok && twin != route {
		log.Warnf(diag.Start(path), "two files have this name, with its accents stored in different ways").
			Suggest("remove or rename one of the two: they would be one file on a Mac")
	}
	s.spellings[composed] = route
}

// offeredChapters returns a test of whether a lesson's route is among the site's `chapters` and `games`.
func offeredChapters(c *config.Config, pages []*Page, log *diag.Log) func(route string) bool {
	var chosen []string
	for _, item := range c.Chapters {
		name := strings.Trim(norm.NFC.String(item.Text), "/")
		route := LessonsRoute + strings.TrimSuffix(strings.TrimPrefix(name, "lessons/"), ".md") + "/"
		chosen = append(chosen, route)
		if !slices.ContainsFunc(pages, func(p *Page) bool { return strings.HasPrefix(norm.NFC.String(p.Route), route) }) {
			var names []string
			for _, page := range pages {
				if page.IsLesson() {
					names = append(names, strings.Trim(strings.TrimPrefix(page.Route, LessonsRoute), "/"))
				}
			}
			log.Errorf(item.At, "there is no chapter `%s`", item.Text).Suggest("name a file or folder under lessons/, such as go/ko").SuggestNearest(item.Text, names)
		}
	}
	return func(route string) bool {
		route = norm.NFC.String(route)
		folder, _, _ := strings.Cut(strings.TrimPrefix(route, LessonsRoute), "/")
		if games.Find(folder) != nil && !slices.Contains(c.Games, folder) {
			return false
		}
		return c.Chapters == nil || slices.ContainsFunc(chosen, func(choice string) bool {
			return strings.HasPrefix(route, choice) || strings.HasPrefix(choice, route)
		})
	}
}

func (s *Site) addTables(c *config.Config, log *diag.Log) {
	s.withheld[PlayRoute] = true
	for i, game := range games.Names() {
		route := PlayRoute + game + "/"
		s.withheld[route] = true
		if !slices.Contains(c.Games, game) {
			continue
		}
		if page := s.byRoute[route]; page != nil {
			log.Errorf(diag.Start(page.Path), "the address %s belongs to the game's table", route).Suggest("rename this file")
		}
		table := newPage(route)
		table.TitleKey = "play.title." + game
		table.Layout = "table"
		table.Game = game
		table.Order = float64(i)
		s.byRoute[route] = table
		chooser := s.index(PlayRoute)
		chooser.Layout = cmp.Or(chooser.Layout, "play")
	}
}

func parentRoute(route string) string {
	return route[:strings.LastIndexByte(strings.TrimSuffix(route, "/"), '/')+1]
}

// index returns the page at a folder's route, making one up if need be.
func (s *Site) index(route string) *Page {
	if page := s.byRoute[route]; page != nil {
		return page
	}
	page, name := newPage(route), path.Base(route)
	switch {
	case route == LessonsRoute:
		page.TitleKey = "nav.lessons"
	case route == PlayRoute:
		page.TitleKey = "nav.play"
	case games.Find(name) != nil:
		page.TitleKey = "game." + name
	default:
		words := []rune(strings.NewReplacer("-", " ", "_", " ").Replace(name))
		words[0] = unicode.ToTitle(words[0])
		page.Title = locale.NewLiteral("title", string(words), diag.Start(config.FileName))
	}
	s.byRoute[route] = page
	return page
}

func (s *Site) adopt(page *Page) {
	if page.Parent == nil && page != s.Home {
		page.Parent = s.index(parentRoute(page.Route))
		page.Parent.Children = append(page.Parent.Children, page)
		s.adopt(page.Parent)
	}
}

// arrange sorts the tree below a page, gives each page its layout, and lists them.
func (s *Site) arrange(page *Page) {
	slices.SortFunc(page.Children, func(a, b *Page) int {
		return cmp.Or(cmp.Compare(a.generatedRank(), b.generatedRank()), cmp.Compare(a.Order, b.Order), cmp.Compare(a.Route, b.Route))
	})
	for i, child := range page.Children {
		if i > 0 && child.IsLesson() && page.IsLesson() {
			child.Prev, page.Children[i-1].Next = page.Children[i-1], child
		}
		s.arrange(child)
	}
	page.Layout = cmp.Or(page.Layout, page.DefaultLayout())
	s.Pages = append(s.Pages, page)
}
