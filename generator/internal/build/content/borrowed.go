package content

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
)

// markBorrowed marks the pages that come from the school, and drops those whose address the site's own have.
func (s *Site) markBorrowed(pages []*Page) []*Page {
	own := map[string]bool{}
	for _, page := range pages {
		page.Borrowed = s.files.Borrows(page.Path)
		if !page.Borrowed {
			own[strings.ToLower(page.Route)] = true
		}
		if s.files.BorrowsOnlyTitle(page.Path) && page.Body.File != nil {
			page.Description = locale.Text{}
			page.Body.Offset = len(page.Body.File.Text)
		}
	}
	return slices.DeleteFunc(pages, func(page *Page) bool { return page.Borrowed && own[page.Route] })
}

// findOrigins works out the language that each file is written in.
func (s *Site) findOrigins(pages []*Page, c *config.Config) {
	s.Origins = locale.Origins{Site: c.Languages[0], Files: map[string]string{}, Borrowed: s.files.Borrows, School: len(c.School) > 0}
	// A copy of the school stays English, whatever `languages` is changed to.
	mayHoldCopies := !locale.IsEnglish(c.Languages[0])
	hasCopies := false
	for _, page := range pages {
		switch {
		case page.Lang != "":
			s.Origins.Files[page.Path] = page.Lang
		case mayHoldCopies && !page.Borrowed && page.Body.File != nil && s.files.IsCopy(page.Body.File):
			s.Origins.Files[page.Path] = locale.English
			hasCopies = true
		}
	}
	if !hasCopies {
		return
	}
	s.Origins.School = true
	// An index may have too few sentences to be known by them.
	for _, page := range pages {
		if page.Lang == "" && page.IsIndex() && s.files.HasTitle(page.Path, page.Title.Source) {
			s.Origins.Files[page.Path] = locale.English
		}
	}
	for _, file := range s.Files {
		if s.files.Has(file.Path) {
			s.Origins.Files[file.Path] = locale.English
		}
	}
	if s.files.IsCopy(c.File) {
		s.Origins.Files[config.FileName] = locale.English
	}
}

// schoolPart returns the name by which the page at a route could be borrowed, or "".
func (s *Site) schoolPart(route string) string {
	name := strings.Trim(route, "/")
	for _, file := range []string{name + ".md", name + "/index.md", "content/" + name + ".md", "content/" + name + "/index.md"} {
		if name != "" && s.files.Has(file) {
			return strings.TrimPrefix(name, "lessons/")
		}
	}
	return ""
}
