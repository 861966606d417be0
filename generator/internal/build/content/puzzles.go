package content

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/problemfile"
	"github.com/hoshi-go/hoshi/generator/internal/input/yamlmap"
)

// PuzzlesLayout is the layout of the page that shows the puzzle bank.
const PuzzlesLayout = "puzzles"

// puzzleGames returns the games on offer that the site has puzzles for.
func (s *Site) puzzleGames(c *config.Config) []string {
	return slices.DeleteFunc(slices.Clone(c.Games), func(game string) bool {
		return !c.Puzzles || !problemfile.HasBank(s.files, game)
	})
}

func (s *Site) offersPuzzles(c *config.Config) bool { return len(s.puzzleGames(c)) > 0 }

// addPuzzles tells the puzzles' page of its games. A bank's file is never published as it is, even if no page shows it.
func (s *Site) addPuzzles(c *config.Config) {
	if page := s.generated[PuzzlesLayout]; page != nil {
		page.PuzzleGames = s.puzzleGames(c)
	}
	s.Files = slices.DeleteFunc(s.Files, func(file File) bool {
		return slices.ContainsFunc(games.Names(), func(game string) bool {
			return file.Path == problemfile.BankPath(game) && problemfile.HasBank(s.files, game)
		})
	})
}

// readThemes reads the themes of the puzzles that practise a chapter. Other programs may use the key otherwise, so it only warns.
func (p *Page) readThemes(settings *yamlmap.Node, log *diag.Log) {
	listed := settings.Get("themes")
	if listed == nil {
		return
	}
	for _, item := range append([]*yamlmap.Node{listed}, listed.Items...) {
		for theme := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(item.Text, ",", " "))) {
			if slices.Contains(problemfile.Themes, theme) {
				p.Themes = append(p.Themes, theme)
			} else {
				log.Warnf(item.At, "`%s` is not a theme of puzzles", theme).SuggestOneOf(theme, problemfile.Themes)
			}
		}
	}
}

// CourseGame returns the game in whose folder a lesson lies, or "".
func (p *Page) CourseGame() string {
	folder, _, _ := strings.Cut(strings.TrimPrefix(p.Route, LessonsRoute), "/")
	if games.Find(folder) == nil {
		return ""
	}
	return folder
}
