package diag

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/runenames"
)

// lookAlikes maps the characters that other keyboards and word processors type to the ones that they pass for.
var lookAlikes = pairs(
	"АAВBСCЕEНHКKМMОOРPТTХXаaсcеeіiјjоoрpѕsхxуy" + // Cyrillic
		"ΑAΒBΕEΗHΙIΚKΜMΝNΟOΡPΤTΧXΥYΖZοo" + // Greek
		"×X✕X〇O" + `“"”"„"«"»"‘'’'–-—-−-‐-`)

func pairs(text string) map[rune]rune {
	characters := []rune(text)
	paired := map[rune]rune{}
	for i := 0; i < len(characters); i += 2 {
		paired[characters[i]] = characters[i+1]
	}
	return paired
}

func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector) || r > unicode.MaxASCII && unicode.IsSpace(r)
}

// quotedPieces returns what a message has between backticks: the author's own words.
func quotedPieces(message string) []string {
	var quoted []string
	for i, piece := range strings.Split(message, "`") {
		if i%2 == 1 {
			quoted = append(quoted, piece)
		}
	}
	return quoted
}

// explainCharacters names the first character in a message's quotations that is not what it seems.
// Without that, "`tіtle` is not a setting" reads as nonsense. It returns "" if there is none.
func explainCharacters(message string) string {
	for _, piece := range quotedPieces(message) {
		// A word that is really Russian or Greek deceives nobody.
		inOtherScript := strings.ContainsFunc(piece, func(r rune) bool {
			return r > unicode.MaxASCII && unicode.IsLetter(r) && lookAlikes[r] == 0
		})
		for _, r := range piece {
			switch {
			case isInvisible(r):
				return fmt.Sprintf(" (it holds an invisible character, %s)", characterName(r))
			case lookAlikes[r] != 0 && !inOtherScript:
				return fmt.Sprintf(" (`%c` is %s, which only looks like `%c`)", r, characterName(r), lookAlikes[r])
			}
		}
	}
	return ""
}

func characterName(r rune) string {
	return fmt.Sprintf("%U %s", r, strings.ToLower(runenames.Name(r)))
}
