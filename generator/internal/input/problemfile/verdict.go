package problemfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// verdict is what a file says of a line.
type verdict uint8

const (
	unmarked verdict = iota
	wrong
	praised // a good move or position, which does not mend an earlier mistake
	right
)

func (v verdict) isGood() bool { return v >= praised }

// Words holds an author's own words for right and wrong, beside those that are always understood.
type Words struct{ Right, Wrong []string }

// A verdict is the start of a sentence. Where its word is also an everyday one, little may follow it:
// "Right!" and "Correct move." are verdicts, and "Right side first" and "The correct move is A" are not.
const (
	leadIn = `^(?:(?:this|that|it)(?: move| line| variation| one)?(?: is|['’]s) |(?:esta |esto |eso )?(?:también )?es |(?:yes|no|sorry|sí),? |respuesta |jugada )?`
	noun   = `(?: (?:answer|move|solution|line|variation|sequence|diagram|play|too|as well))?`
	ending = ` ?[0-9]*(?:$| ?[,:;()\[\]–—-]| (?:and|but|y|pero) )`
	// cjkLeadIn is "this too", "another" or a colour.
	cjkLeadIn = `^(?:これ[もがはで]|それ[もがは]|这[样也]?也?是?|這[樣也]?也?是?|也是?|同样|同樣|回答|恭喜你?,?|이것도 ?|역시 ?|[黒黑白흑백][棋の의]? ?)?`
)

var (
	rightSentence = regexp.MustCompile(leadIn + `(?:also |another |the |también |otra |la )?` +
		`(?:correct|right|success|solved|solution|alternative solution|well done|good job|congratulations|correct[oa]|solución|éxito|bien hecho|resuelto)` + noun + ending +
		`|` + cjkLeadIn + `(?:正解|正答|別解|别解|正确|正確|答对|答對|成功|정해|정답|성공|맞았|맞습니다)`)
	wrongSentence = regexp.MustCompile(leadIn + `(?:also |another |an? |the |también |un )?` +
		`(?:(?:wrong|incorrect[oa]?|(?:not|almost|nearly) (?:quite )?(?:correct|right)|try again|no es correct[oa])\b` +
		`|(?:fail|fails|failed|failure|mistake|error|bad|fallo|falla|fracaso|mal|equivocad[oa])` + noun + ending + `)` +
		`|` + cjkLeadIn + `(?:不正解|不正确|不正確|不成功|失敗|失败|間違|まちが|誤り|残念|错误|錯誤|答错|答錯|不对|不對|错了|錯了|실패|오답|틀렸|틀린)`)
	// aboutAnotherLine follows a word for "right" in "the answer is at A" and "this is not the answer".
	aboutAnotherLine = regexp.MustCompile(`^(?:図|图|圖|도|手|答案|的?下法|的)?(?:は|では|じゃ|なら|より|と|に|の|しな|しま?せ|中|是|为|為|在|应|應|相比|는|은|이 아|가 아|과|와|보다|하지)`)

	sentenceEnd = regexp.MustCompile(`[.!。\n]+`)
	// goproblems.com and Online-Go's exports write these in capitals, anywhere in a comment.
	verdictKeyword = regexp.MustCompile(`\b(?:NOT )?(?:RIGHT|CORRECT|WRONG|INCORRECT)\b`)
	hiddenKeyword  = regexp.MustCompile(`\b(?:RIGHT|CHOICE|FORCE|NOTTHIS)\b|^\+|(?m)^ *(?:CORRECT|WRONG|INCORRECT) *$`)
	bareVerdict    = regexp.MustCompile(`(?i)^[¡【\[(]?(?:correcto?|right|success|wrong|incorrecto?|fail|failure|-|不?正解|正确|正確|失敗|失败|错误|정해|정답|실패|오답)[図图圖도]?[.!。！】\])]*$`)
)

// judge returns what a node says of its line. Words overrule properties.
func (words Words) judge(node *tree.Node, learner board.Color) verdict {
	if said := words.read(node.Comment); said != unmarked {
		return said
	}
	name, _ := node.Find("N")
	if said := words.read(name); said != unmarked {
		return said
	}
	goodForLearner, goodForOpponent := "GB", "GW"
	if learner == board.White {
		goodForLearner, goodForOpponent = "GW", "GB"
	}
	// A good or bad move by the opponent says nothing of the learner's play.
	byLearner := node.Mover == learner
	switch {
	case hasProperty(node, "WV", goodForOpponent), byLearner && hasProperty(node, "BM", "DO"):
		return wrong
	case hasProperty(node, goodForLearner), byLearner && hasProperty(node, "TE"):
		return praised
	}
	return unmarked
}

// read returns the first verdict in a comment.
func (words Words) read(text string) verdict {
	text = strings.TrimSpace(width.Fold.String(text))
	switch keyword := verdictKeyword.FindString(text); {
	case text == "":
		return unmarked
	case keyword == "RIGHT", keyword == "CORRECT", strings.HasPrefix(text, "+"):
		return right
	case keyword != "", text == "-":
		return wrong
	}
	for _, sentence := range sentenceEnd.Split(strings.ToLower(text), -1) {
		sentence = strings.Join(strings.Fields(strings.Trim(sentence, " ¡*\"“”【】[]()「」")), " ")
		if said := words.readSentence(sentence); said != unmarked {
			return said
		}
	}
	return unmarked
}

func (words Words) readSentence(sentence string) verdict {
	opens := func(word string) bool { return opensWith(sentence, word) }
	switch {
	case slices.ContainsFunc(words.Wrong, opens):
		return wrong
	case slices.ContainsFunc(words.Right, opens):
		return right
	case wrongSentence.MatchString(sentence):
		return wrong
	}
	opening := rightSentence.FindString(sentence)
	if opening == "" || aboutAnotherLine.MatchString(sentence[len(opening):]) {
		return unmarked
	}
	return right
}

// opensWith reports whether a sentence in lower case starts with the whole of a word.
func opensWith(sentence, word string) bool {
	rest, found := strings.CutPrefix(sentence, strings.ToLower(width.Fold.String(word)))
	next, _ := utf8.DecodeRuneInString(rest)
	return found && (!unicode.IsLetter(next) || locale.Unspaced(next))
}

func hasKeyword(node *tree.Node, keyword string) bool {
	text := node.Comment
	return strings.Contains(text, keyword) && slices.Contains(hiddenKeyword.FindAllString(text, -1), keyword)
}

func hasProperty(node *tree.Node, names ...string) bool {
	return slices.ContainsFunc(node.Extra, func(p tree.Property) bool { return slices.Contains(names, p.Name) })
}

// withoutKeywords removes the words that are meant for programs.
func withoutKeywords(comment string) string { return hiddenKeyword.ReplaceAllString(comment, "") }

// remark returns a move's comment, unless it only gives the verdict, which the page says in its own words.
func remark(source *diag.File, node *tree.Node) locale.Text {
	if node.Comment == "" {
		return locale.Text{}
	}
	text := locale.NewLiteral("why", withoutKeywords(node.Comment), source.At(node.CommentOffset))
	if bareVerdict.MatchString(text.Source) {
		return locale.Text{}
	}
	return text
}
