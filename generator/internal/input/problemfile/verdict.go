package problemfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/lazy"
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
	leadIn = `^(?:(?:this|that|it)(?: move| line| variation| one)?(?: is|['’]s) |(?:esta |esto |eso )?(?:también )?es |(?:yes|no|sorry|sí),? |respuesta |jugada |black |white )?`
	noun   = `(?: (?:answer|move|solution|line|variation|sequence|diagram|play|too|as well))?`
	ending = ` ?[0-9]*(?:$| ?[,:;()\[\]–—-]| (?:and|but|y|pero) )`
	// cjkLeadIn is "this too", "another" or a colour.
	cjkLeadIn = `^(?:これ[もがはで]|それ[もがは]|这[样也]?也?是?|這[樣也]?也?是?|也是?|同样|同樣|回答|恭喜你?,?|이것도 ?|역시 ?|[黒黑白흑백][棋の의]? ?)?`
)

var (
	rightSentence = lazy.Regexp(leadIn + `(?:also |another |the |también |otra |la )?` +
		`(?:correct|right|success|succeeds|solved|solution|alternative solution|well done|good job|congratulations|correct[oa]|solución|éxito|bien hecho|resuelto)` + noun + ending +
		`|` + cjkLeadIn + `(?:正解|正答|別解|别解|正确|正確|答对|答對|成功|정해|정답|성공|맞았|맞습니다)`)
	wrongSentence = lazy.Regexp(leadIn + `(?:also |another |an? |the |también |un )?` +
		`(?:(?:wrong|incorrect[oa]?|(?:not|almost|nearly) (?:quite )?(?:correct|right)|try again|no es correct[oa])\b` +
		`|(?:fail|fails|failed|failure|mistake|error|bad|fallo|falla|fracaso|mal|equivocad[oa])` + noun + ending + `)` +
		`|` + cjkLeadIn + `(?:不正解|不正确|不正確|不成功|失敗|失败|間違|まちが|誤り|残念|错误|錯誤|答错|答錯|不对|不對|错了|錯了|실패|오답|틀렸|틀린)`)
	// aboutAnotherLine follows a word for "right" in "the answer is at A" and "this is not the answer".
	aboutAnotherLine = lazy.Regexp(`^(?:図|图|圖|도|手|答案|的?下法|的)?(?:は|では|じゃ|なら|より|と|に|の|しな|しま?せ|中|是|为|為|在|应|應|相比|는|은|이 아|가 아|과|와|보다|하지)`)

	sentenceEnd = lazy.Regexp(`[.!。\n]+`)
	// openingSide finds the side that a sentence speaks of, and its success if it tells of one.
	openingSide = lazy.Regexp(`^(?:(black\b|[黒黑흑])|white\b|[白백])[棋方の의]? ?(成功|성공|succeeds)?`)
	bareVerdict = lazy.Regexp(`(?i)^[¡【\[(]?(?:correcto?|right|success|wrong|incorrecto?|fail|failure|-|不?正解|正确|正確|失敗|失败|错误|정해|정답|실패|오답)[図图圖도]?[.!。！】\])]*$`)
)

// judge returns what a node says of its line. Words overrule properties.
func (words Words) judge(node *tree.Node, learner board.Color) verdict {
	if said := words.read(node.Comment, learner); said != unmarked {
		return said
	}
	name, _ := node.Find("N")
	if said := words.read(name, learner); said != unmarked {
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

// read returns a comment's verdict: a keyword at one of its ends, or else the first sentence that gives one.
func (words Words) read(text string, learner board.Color) verdict {
	text = strings.TrimSpace(width.Fold.String(text))
	keyword, atEnd := readKeyword(text)
	switch {
	case text == "":
		return unmarked
	case atEnd:
		return keyword
	case plusSign().MatchString(text):
		return right
	case text == "-":
		return wrong
	}
	for _, sentence := range sentenceEnd().Split(strings.ToLower(text), -1) {
		sentence = strings.Join(strings.Fields(strings.Trim(sentence, " ¡*\"“”【】[]()「」")), " ")
		if said := words.readSentence(sentence, learner); said != unmarked {
			return said
		}
	}
	return keyword
}

func (words Words) readSentence(sentence string, learner board.Color) verdict {
	opens := func(word string) bool { return opensWith(sentence, word) }
	switch {
	case slices.ContainsFunc(words.Wrong, opens):
		return wrong
	case slices.ContainsFunc(words.Right, opens):
		return right
	}
	// The opponent's failure may be only a poor defence, so it proves nothing. Its success is the learner's loss.
	if side := openingSide().FindStringSubmatch(sentence); side != nil {
		isBlack, succeeds := side[1] != "", side[2] != ""
		isOpponent := isBlack != (learner == board.Black)
		if isOpponent && succeeds {
			return wrong
		}
		if isOpponent {
			return unmarked
		}
	}
	if wrongSentence().MatchString(sentence) {
		return wrong
	}
	opening := rightSentence().FindString(sentence)
	if opening == "" || aboutAnotherLine().MatchString(sentence[len(opening):]) {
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

func hasProperty(node *tree.Node, names ...string) bool {
	return slices.ContainsFunc(node.Extra, func(p tree.Property) bool { return slices.Contains(names, p.Name) })
}

// remark returns a move's comment, unless it only gives the verdict, which the page says in its own words.
func remark(source *diag.File, node *tree.Node) locale.Text {
	if node.Comment == "" {
		return locale.Text{}
	}
	text := locale.NewLiteral("why", withoutKeywords(node.Comment), source.At(node.CommentOffset))
	if bareVerdict().MatchString(text.Source) {
		return locale.Text{}
	}
	return text
}
