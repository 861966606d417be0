package problemfile

import (
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/input/lazy"
)

// keywords are the words in capitals that a problem site adds to a comment for its own use.
const keywords = `RIGHT|CHOICE|FORCE|NOTTHIS`

// proseWords make the keyword after them a word of the author's sentence, as in "the upper RIGHT".
const proseWords = `not|the|upper|lower|top|bottom`

var (
	// goproblems.com runs its keywords into the comment and into one another: "snapbackRIGHT", "CHOICERIGHT".
	// One capital may stand before them, as a label does, and one after, if it starts a word.
	siteKeywords   = lazy.Regexp(`(?:^|[^A-Z])[A-Z]?((?:` + keywords + `)+)(?:$|[^A-Z]|[A-Z][a-z])`)
	oneKeyword     = lazy.Regexp(keywords)
	leadsIntoProse = lazy.Regexp(`(?i)\b(?:` + proseWords + `) $`)
	// verdictKeyword is also how Online-Go's exports mark a line. The first group is a word that changes its sense.
	verdictKeyword = lazy.Regexp(`(?:\b((?i:` + proseWords + `)) )?\b(RIGHT|CORRECT|WRONG|INCORRECT)\b`)
	// These say nothing to a learner. Some sites mark a solution with a plus sign, but "+5" is a score.
	keywordAlone = lazy.Regexp(`(?m)^ *(?:CORRECT|WRONG|INCORRECT) *$`)
	plusSign     = lazy.Regexp(`^\+(\D|$)`)
)

// separateKeywords puts a space on each side of every keyword.
func separateKeywords(comment string) string {
	return replaceKeywords(comment, func(run string) string { return oneKeyword().ReplaceAllString(run, " $0 ") })
}

// replaceKeywords replaces each run of keywords, unless it is a word of the author's sentence.
func replaceKeywords(comment string, replace func(run string) string) string {
	var result strings.Builder
	for {
		match := siteKeywords().FindStringSubmatchIndex(comment)
		if match == nil {
			return result.String() + comment
		}
		before, run := comment[:match[2]], comment[match[2]:match[3]]
		comment = comment[match[3]:]
		if !leadsIntoProse().MatchString(before) {
			run = replace(run)
		}
		result.WriteString(before + run)
	}
}

func hasKeyword(comment, keyword string) bool {
	found := false
	replaceKeywords(comment, func(run string) string {
		found = found || strings.Contains(run, keyword)
		return run
	})
	return found
}

// withoutKeywords returns what a learner should read of a comment.
func withoutKeywords(comment string) string {
	comment = replaceKeywords(comment, func(string) string { return "" })
	comment = plusSign().ReplaceAllString(comment, "$1")
	return keywordAlone().ReplaceAllString(comment, "")
}

// readKeyword returns the verdict of a comment's first word in capitals for right or wrong.
// atEnd says that it opens or closes the comment, which is where programs put it.
func readKeyword(comment string) (said verdict, atEnd bool) {
	comment = strings.Trim(separateKeywords(comment), " \n.!")
	for _, match := range verdictKeyword().FindAllStringSubmatch(comment, -1) {
		whole := match[0]
		before := strings.ToLower(match[1])
		keyword := match[2]
		atEnd = strings.HasPrefix(comment, whole) || strings.HasSuffix(comment, whole)
		switch {
		case keyword == "WRONG" || keyword == "INCORRECT":
			if before != "not" {
				return wrong, atEnd
			}
		case before == "not":
			return wrong, atEnd
		case before == "":
			return right, atEnd
		}
	}
	return unmarked, false
}
