package problemfile

import (
	"bytes"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/games"
)

// MaxGrade is the grade of the hardest puzzles. The easiest have 1.
const MaxGrade = 10

// Themes lists what a puzzle can be about, in the order in which a learner meets them.
var Themes = []string{
	"capture", "escape", "double-atari", "connect", "cut", "ladder", "net", "snapback", "throw-in", "shortage-of-liberties",
	"race", "live", "kill", "false-eye", "ko", "seki", "flip-capture", "flip-save", "flip-eye",
}

// Grade returns a puzzle's grade, from HD. It is 0 if the problem has none that is in range.
func (e Entry) Grade() int { return e.number("HD", MaxGrade) }

// Scope returns the solve.Goal.Scope in which a puzzle's proof settled, from HS, or 0.
func (e Entry) Scope() int {
	const most = 99
	return e.number("HS", most)
}

// number returns a property that is a whole number from 1 up to a limit, or else 0.
func (e Entry) number(name string, most int) int {
	property := e.Property(name)
	if property == nil {
		return 0
	}
	value, err := strconv.Atoi(strings.TrimSpace(property.Values[0]))
	if err != nil || value < 1 || value > most {
		return 0
	}
	return value
}

// Themes returns those of a puzzle's themes, from HT, that are known.
func (e Entry) Themes() (themes []string) {
	property := e.Property("HT")
	if property == nil {
		return nil
	}
	for _, value := range property.Values {
		theme := strings.ToLower(strings.TrimSpace(value))
		if slices.Contains(Themes, theme) && !slices.Contains(themes, theme) {
			themes = append(themes, theme)
		}
	}
	return themes
}

// BankPath returns the file that holds a game's puzzles.
func BankPath(game string) string { return "lessons/puzzles/" + game + ".sgf" }

// InBank reports whether the problem is one of the site's puzzles.
func (e Entry) InBank() bool {
	isBank := slices.ContainsFunc(games.Names(), func(game string) bool { return BankPath(game) == e.Path() })
	return isBank && e.Property("HG") != nil
}

// HasBank reports whether a site has puzzles for a game. A file of that name that states no goal is an ordinary game.
func HasBank(files fs.FS, game string) bool {
	const enough = 64 << 10
	info, err := fs.Stat(files, BankPath(game))
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := files.Open(BankPath(game))
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, enough)) // what cannot be read holds no puzzles
	return bytes.Contains(start, []byte("HG["))
}
