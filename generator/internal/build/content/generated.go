package content

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
)

// generatedPage is a page that Hoshi adds to a site. Its layout is all that it shows.
type generatedPage struct {
	route    string
	layout   string // a template in theme/templates
	titleKey string // an interface message
	// inHeader lists it in the header, after the site's own pages, if there is room.
	inHeader bool
	// offered says whether a site gets it. Nil means that every site does.
	offered func(*Site, *config.Config) bool
}

// generatedPages lists them in the header's order.
var generatedPages = []generatedPage{
	{route: "/puzzles/", layout: PuzzlesLayout, titleKey: "puzzles.title", inHeader: true, offered: (*Site).offersPuzzles},
	{route: "/study/", layout: "study", titleKey: "study.title"},
	{route: "/class/", layout: "class", titleKey: "class.title"},
	// Hand-ins need somewhere to go even if a teacher has a page called "class".
	{route: "/my-class/", layout: "class", titleKey: "class.title", offered: func(s *Site, _ *config.Config) bool { return s.generated["class"] == nil }},
	// Links to these two are printed and kept, so their addresses are ones that a site is unlikely to take later.
	{route: "/my-homework/", layout: "homework", titleKey: "homework.title"},
	{route: "/print-sheet/", layout: "worksheet", titleKey: "worksheet.title"},
}

// addGenerated adds each generated page whose address the site has left free.
func (s *Site) addGenerated(c *config.Config) {
	for _, generated := range generatedPages {
		offered := generated.offered == nil || generated.offered(s, c)
		if !offered {
			s.withheld[generated.route] = true
			continue
		}
		if own := s.byRoute[generated.route]; own != nil && own.Layout == generated.layout {
			s.generated[generated.layout] = own
		}
		if s.occupies(generated.route) {
			continue
		}
		page := newPage(generated.route)
		page.Layout = generated.layout
		page.TitleKey = generated.titleKey
		page.Nav = generated.inHeader
		page.Generated = true
		s.byRoute[page.Route] = page
		s.generated[page.Layout] = page
	}
}

// occupies reports whether the site has a page at or below a folder's route, or a file in its place.
// It ignores letter case, as some file systems do.
func (s *Site) occupies(folder string) bool {
	for route := range s.byRoute {
		if strings.HasPrefix(strings.ToLower(route), folder) {
			return true
		}
	}
	return slices.ContainsFunc(s.Files, func(file File) bool {
		return strings.EqualFold(file.Route, folder+"index.html") || strings.EqualFold(file.Route+"/", folder)
	})
}

// Generated returns the generated pages that the site has, by layout. A page of the
// site's own at such an address is among them only if it asks for that layout.
func (s *Site) Generated() map[string]*Page { return s.generated }

// generatedRank sorts generated pages after all others, so that they never push one out of the header.
func (p *Page) generatedRank() int {
	if !p.Generated {
		return -1
	}
	return slices.IndexFunc(generatedPages, func(generated generatedPage) bool { return generated.route == p.Route })
}
