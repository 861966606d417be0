package lesson

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/lazy"
)

// exerciseBlock is a panel with a right answer.
type exerciseBlock struct {
	*panel
	report block.Report
}

func (e *exerciseBlock) Report() block.Report { return e.report }

// exerciseReader holds an exercise on its way from source to block.
type exerciseReader struct {
	*panel
	src    *block.Source
	field  *block.Field // the one that says what kind of exercise this is
	proofs *cache
	proved bool
	// inferred says that the goal is the solver's guess at what the author meant.
	inferred bool
	goal     *solve.Goal // nil unless one is stated or inferred
	problem  *sgfProblem // nil unless it comes from an SGF problem
}

// form is one kind of exercise.
type form struct {
	key  string   // the setting that makes an exercise of this kind
	keys []string // its further settings
	read func(*exerciseReader)
}

var (
	lineKeys  = append([]string{"solution", "mistake", "why", "otherwise", "sgf", "problem"}, markingKeys...)
	countKeys = []string{"solution", "dead", "komi", "prisoners"}
	forms     = []form{
		{"goal", append([]string{"within", "by", "liberties", "result", "region"}, lineKeys...), (*exerciseReader).readGoal},
		{"best", []string{"worse", "why"}, (*exerciseReader).readLetters},
		{"tap", append([]string{"otherwise"}, countKeys...), (*exerciseReader).readTap},
		{"count", append([]string{"otherwise"}, countKeys...), (*exerciseReader).readCount},
		{"ask", append([]string{"region"}, countKeys...), (*exerciseReader).readAsk},
		{"try", []string{"otherwise"}, (*exerciseReader).readTry},
		{"answer", []string{"option", "why"}, (*exerciseReader).readQuiz},
		{"sgf", lineKeys, (*exerciseReader).readSGFExercise},
		{"solution", lineKeys, (*exerciseReader).readTree},
	}
	commonKeys = boardKeys("id", "hint", "done")
)

func readExercise(src *block.Source, proofs *cache) block.Block {
	r := &exerciseReader{panel: &panel{prompt: src.Text("prompt")}, src: src, proofs: proofs}
	at := r.readID()
	chosen := slices.IndexFunc(forms, func(f form) bool { return len(src.All(f.key)) > 0 })
	if chosen < 0 {
		reportFormless(src)
	} else {
		r.readAs(formFor(forms[chosen], src))
	}
	// An exercise at fault is listed too.
	return &exerciseBlock{r.panel, r.report(at)}
}

func (r *exerciseReader) readAs(form form) {
	src := r.src
	if !src.Allow(slices.Concat([]string{form.key}, form.keys, commonKeys)...) {
		return
	}
	if !r.readPosition(form) {
		return
	}
	r.readAdvice()
	r.field = src.All(form.key)[0]
	form.read(r)
	r.warnOfGuess()
	hasPrompt := r.prompt.Source != "" || r.defaultPrompt != nil
	if !hasPrompt && form.key != "goal" && form.key != "sgf" {
		src.Log.Errorf(src.At, "this exercise has no `prompt`").Suggest("tell the learner what to do, as in `prompt: Capture the white stone.`")
	}
}

// readAdvice reads the texts that help and praise the learner.
func (r *exerciseReader) readAdvice() {
	for _, hint := range r.src.All("hint") {
		r.data.Hints = append(r.data.Hints, r.addText(hint.Text()))
	}
	r.data.Done = r.addText(r.src.Text("done"))
	r.data.Otherwise = r.addText(r.src.Text("otherwise"))
}

func reportFormless(src *block.Source) {
	all := slices.Clone(commonKeys)
	for _, form := range forms {
		all = append(append(all, form.key), form.keys...)
	}
	slices.Sort(all)
	if src.Allow(slices.Compact(all)...) {
		src.Log.Errorf(src.At, "this exercise does not say what its answer is").
			Suggest("add one of `goal`, `tap`, `count`, `ask`, `try`, `answer`, `best`, `solution` or `sgf`, as in `goal: capture C3`")
	}
}

const longestID = 80

var idPattern = lazy.Regexp(`^[\pL\pN][\pL\pM\pN_.-]*$`)

func isID(text string) bool { return idPattern().MatchString(text) && len([]rune(text)) <= longestID }

// readID reads the name under which progress is kept, and returns where it is written.
func (r *exerciseReader) readID() diag.Place {
	field := r.src.One("id")
	if field == nil {
		content := []string{r.prompt.Source}
		for _, line := range r.src.Body {
			content = append(content, line.Text)
		}
		r.data.ID = digest(content)[:8]
		what := "exercise"
		if r.src.Kind == "problems" {
			what = "set"
		}
		r.src.Log.Warnf(r.src.At, "this %s has no `id`, so learners lose their progress on it whenever it is edited", what).
			Suggest("add a line such as `id: first-capture`, and never change it")
		return r.src.At
	}
	r.data.ID = strings.Trim(field.Value.Text, `"'`)
	if !isID(r.data.ID) || len(field.More) > 0 {
		r.src.Log.Errorf(field.Value.At, "`%s` cannot be an id", field.Text().Source).
			Suggest("use up to %d letters, digits and hyphens, as in `first-capture`", longestID)
	}
	return field.Value.At
}

// readPosition reports whether the exercise has the position that its kind needs.
func (r *exerciseReader) readPosition(form form) bool {
	file := r.src.One("sgf")
	for _, field := range r.src.Fields {
		if file == nil && (field.Key == "problem" || slices.Contains(markingKeys, field.Key)) {
			r.src.Log.Errorf(field.KeyAt, "`%s` is about an SGF file, and this exercise names none", field.Key).
				Suggest("for your own lines, write `solution` and `mistake`")
		}
	}
	switch {
	case file != nil && len(r.src.All("move"))+len(r.src.All("file")) == 0:
		r.readSGF(file)
	case form.key == "answer" && len(r.src.Body) == 0 && r.src.One("file") == nil:
		return true
	default:
		r.startingBoard = readStartingBoard(r.src)
	}
	return r.startingBoard != nil
}

// subject returns the first word of the exercise's defining field, which must be
// one of the choices, and the rest. On a fault it logs it and returns "".
func (r *exerciseReader) subject(choices []string) (word string, rest []block.Line) {
	list := words(r.src.One(r.field.Key))
	if len(list) > 0 {
		word = strings.ToLower(list[0].Text)
		if slices.Contains(choices, word) {
			return word, list[1:]
		}
	}
	r.src.Log.Errorf(r.field.Value.At, "`%s` cannot start with `%s`", r.field.Key, word).SuggestOneOf(word, choices)
	return "", nil
}

// expect reports whether the defining field has so many words after its first.
func (r *exerciseReader) expect(rest []block.Line, count int, example string) bool {
	if len(rest) != count {
		r.src.Log.Errorf(r.field.Value.At, "`%s` is not complete, or says too much", r.field.Value.Text).
			Suggest("write it like `%s: %s`", r.field.Key, example)
	}
	return len(rest) == count
}
