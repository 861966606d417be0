package problemfile

import (
	"slices"
	"strconv"
	"strings"
)

// MaxGrade is the grade of the hardest puzzles. The easiest have 1.
const MaxGrade = 10

// Themes lists what a puzzle can be about, in the order in which a learner meets them.
var Themes = []string{
	"capture", "escape", "double-atari", "connect", "cut", "ladder", "net", "snapback", "throw-in", "shortage-of-liberties",
	"race", "live", "kill", "false-eye", "ko", "seki", "flip-capture", "flip-save", "flip-eye",
}

// Grade returns a puzzle's grade, from HD. It is 0 if the problem has none that is in range.
func (e Entry) Grade() int {
	property := e.Property("HD")
	if property == nil {
		return 0
	}
	grade, err := strconv.Atoi(strings.TrimSpace(property.Values[0]))
	if err != nil || grade < 1 || grade > MaxGrade {
		return 0
	}
	return grade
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
