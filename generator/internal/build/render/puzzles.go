package render

import (
	"net/url"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/content"
)

// Themes lists the themes of the puzzles that practise a chapter.
func (l Link) Themes() []string { return l.page.Themes }

// CourseGame is the code of the game in whose folder a lesson lies, or "".
func (l Link) CourseGame() string { return l.page.CourseGame() }

// PuzzlesURL is the address of the puzzles that practise a chapter, or "" if the site has none for its game.
func (l Link) PuzzlesURL() string {
	puzzles := l.edition.site.Content.Generated()[content.PuzzlesLayout]
	game := l.page.CourseGame()
	if puzzles == nil || game != "" && !slices.Contains(puzzles.PuzzleGames, game) {
		return ""
	}
	query := url.Values{"theme": l.page.Themes}
	if game != "" {
		query.Set("game", game)
	}
	return strings.TrimSuffix(l.edition.URL(puzzles.Route)+"?"+query.Encode(), "?")
}

// ChaptersWithThemes lists the pages that name themes of puzzles, in the order of the course.
func (p *Page) ChaptersWithThemes() (chapters []Link) {
	// A folder's own chapters come before those of the folders in it, which are later courses.
	for pending := []*content.Page{p.edition.site.Content.Home}; len(pending) > 0; pending = pending[1:] {
		if len(pending[0].Themes) > 0 {
			chapters = append(chapters, Link{pending[0], p.edition})
		}
		pending = append(pending, pending[0].Children...)
	}
	return chapters
}
