package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
	"github.com/hoshi-go/hoshi/generator/internal/input/problemfile"
)

// markingKeys are the settings that say how to tell a file's right lines from its wrong ones.
var markingKeys = []string{"right", "wrong", "unmarked", "infer"}

// goalProperties gives the SGF property that stands for each setting of a goal.
var goalProperties = []struct{ name, key string }{{"HG", "goal"}, {"HR", "result"}, {"HW", "within"}, {"HL", "liberties"}, {"HB", "by"}}

// sgfProblem is what an exercise keeps of the SGF problem that it is made from.
type sgfProblem struct {
	problemfile.Entry
	// guess is where the file left it open which variation is right, if it did.
	guess *diag.Place
	// openChoice is where it left it open whether a later move is right too.
	openChoice *diag.Place
	// trusted says that the file's goal has been proved, and that its right lines are all the solutions.
	trusted bool
}

// answerProblem decides how an SGF problem is judged, once its position and lines have been read.
// Single exercises, sets and the puzzle bank all pass through here.
func (r *exerciseReader) answerProblem() {
	r.adoptGoal()
	r.field = cmp.Or(r.src.One("goal"), r.field)
	seeksGoal := r.src.Bool("infer", true)
	switch {
	case r.src.One("goal") == nil:
		r.answerWithoutGoal(seeksGoal)
	case r.problem.trusted:
		r.trustGoal()
	default:
		r.readGoal()
	}
	if r.defaultPrompt == nil {
		r.defaultPrompt = say("lesson.prompt.problem")
	}
}

// answerWithoutGoal prefers a goal that can be proved to the file's lines, and those to no check at all.
func (r *exerciseReader) answerWithoutGoal(seeksGoal bool) {
	if !r.readLines() {
		return
	}
	hasAnswer := slices.ContainsFunc(r.lines, func(l *variation) bool { return l.Right })
	foundGoal := false
	if seeksGoal && hasAnswer {
		foundGoal = r.inferGoal()
	} else if seeksGoal && len(r.lines) == 0 {
		foundGoal = r.solveUnanswered()
	}
	switch {
	case foundGoal:
	case hasAnswer:
		r.followLines()
	default:
		r.data.Kind, r.data.Lines = "open", nil
		r.defaultPrompt = say("lesson.prompt.open")
	}
}

// warnOfGuess speaks up where the file left the answer open and the solver has not settled it.
func (r *exerciseReader) warnOfGuess() {
	if r.problem == nil || r.proved {
		return
	}
	if r.problem.openChoice != nil {
		r.log.Warnf(*r.problem.openChoice, "only an earlier move is marked as right, so this variation and the one before it are both accepted").
			Suggest("write `RIGHT` in the last comment of each solution; or add `unmarked: first` or `unmarked: right` to the block")
	}
	if r.problem.guess != nil {
		r.log.Warnf(*r.problem.guess, "no variation is marked as right, so the first is taken for the solution and this one for a mistake").
			Suggest("write `RIGHT` in the last comment of each solution; or add `unmarked: first` or `unmarked: right` to the block; or list the file's own word with `right:`")
	}
}

// adoptGoal reads the goal that the file states, unless the block has its own.
func (r *exerciseReader) adoptGoal() {
	if r.src.One("goal") != nil || r.problem.Property("HG") == nil {
		return
	}
	src := *r.src
	src.Fields = slices.Clone(src.Fields)
	for _, stands := range goalProperties {
		if property := r.problem.Property(stands.name); property != nil && strings.TrimSpace(property.Values[0]) != "" {
			at := r.problem.Source.At(property.Offset)
			value := block.NewLine(property.Values[0], at.Plus(len(stands.name)+1))
			src.Fields = append(src.Fields, &block.Field{Key: stands.key, KeyAt: at, Value: value})
		}
	}
	r.src = &src
}

// trustGoal is readGoal without the proof.
func (r *exerciseReader) trustGoal() {
	goal, ok := r.parseGoal()
	if !ok {
		return
	}
	goal.Scope = r.problem.Scope()
	r.data.Lines = r.lines
	r.followLines()
	r.stateGoal(goal)
	r.proved = len(r.data.Solutions) > 0
	if !r.proved {
		r.log.Errorf(r.field.Value.At, "this puzzle has no solution").Suggest("mark the first move of each solution with `TE[1]`")
	}
}

// overrule corrects a file's line that the solver has proved false. The author's word is overruled aloud; a guess is not.
func (r *exerciseReader) overrule(l *variation, found exercise.Slip) {
	at, move, guessed := l.places[found.Move], l.Moves[found.Move], l.guessed
	if l.Right && !guessed {
		warning := r.log.Warnf(at, "the file gives %s as right, but it is proved to lose", move).
			Suggest("learners are told that it is wrong; if it is not, change the goal")
		if len(found.Refutation) > 0 {
			warning.Message += ": it is refuted by " + recite(r.state.ToPlay.Opponent(), rules.Names(r.layout(), found.Refutation))
		}
	} else if !guessed {
		r.log.Warnf(at, "the file does not give %s as right, but it is proved to reach the goal", move).
			Suggest("learners are told that it is right; if it is not, change the goal")
	}
	if !guessed {
		l.Why, l.Marks = 0, nil // they argue for the other verdict
	}
	l.Branch = !l.Right && !guessed
	l.Right = !l.Right && guessed
}

// readSGF takes an exercise's position and lines from the file that it names. On a fault it logs it and leaves no board.
func (r *exerciseReader) readSGF(field *block.Field) {
	if len(r.src.Body) > 0 {
		r.src.Log.Errorf(r.src.Body[0].At, "this exercise has both a drawing and an `sgf` file").Suggest("remove one of the two")
		return
	}
	name := gamefile.Locate(r.src, field.Value)
	if name == "" {
		return
	}
	source, fault := gamefile.ReadCollection(r.src.Files, name)
	if fault != nil {
		r.src.Log.Add(fault)
		return
	}
	entry, ok := pickProblem(r.src, field, problemfile.Find(source))
	if ok {
		r.readEntry(entry, readMarking(r.src))
	}
	if r.startingBoard != nil && len(r.lines) > 0 {
		r.checkFileLines()
	}
}

// pickProblem returns the problem that `problem:` asks for, by its number or its name.
func pickProblem(src *block.Source, file *block.Field, entries []problemfile.Entry) (problemfile.Entry, bool) {
	field := src.One("problem")
	if field == nil {
		if len(entries) > 1 {
			src.Log.Warnf(file.Value.At, "`%s` holds %d problems, and only the first is shown", file.Value.Text, len(entries)).
				Suggest("choose one with a line such as `problem: 2`, or show them all with a `problems` block")
		}
		return entries[0], true
	}
	if number, err := strconv.Atoi(field.Word()); err == nil && number >= 1 && number <= len(entries) {
		return entries[number-1], true
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSpace(entry.Name())
		if names[i] != "" && strings.EqualFold(width.Fold.String(names[i]), field.Word()) {
			return entry, true
		}
	}
	src.Log.Errorf(field.Value.At, "`%s` has no problem `%s`", file.Value.Text, field.Value.Text).
		Suggest("write a number from 1 to %d, or the name that the file gives the problem", len(entries)).SuggestNearest(field.Value.Text, names)
	return problemfile.Entry{}, false
}

// readMarking reads the settings in markingKeys, and `play:`.
func readMarking(src *block.Source) problemfile.Options {
	phrases := func(key string) (list []string) {
		for _, field := range src.All(key) {
			for phrase := range strings.FieldsFuncSeq(field.Text().Source, func(r rune) bool { return strings.ContainsRune(",;，、", r) }) {
				phrase = strings.Trim(phrase, ` "'“”.!`)
				if phrase != "" {
					list = append(list, phrase)
				}
			}
		}
		return list
	}
	return problemfile.Options{
		Words:    problemfile.Words{Right: phrases("right"), Wrong: phrases("wrong")},
		Unmarked: problemfile.Unmarked(src.Choice("unmarked", string(problemfile.First), string(problemfile.AllRight))),
		Player:   board.ParseColor(src.Choice("play", "black", "white")),
	}
}

// readEntry takes the position, the prompt and the lines from a problem. On a fault it logs it and leaves no board.
func (r *exerciseReader) readEntry(entry problemfile.Entry, options problemfile.Options) {
	problem := entry.Read(options, r.src.Log)
	if problem == nil {
		return
	}
	r.problem = &sgfProblem{Entry: entry, guess: problem.Guess, openChoice: problem.OpenChoice}
	if r.prompt.Source == "" {
		r.prompt = problem.Prompt
	}
	problem.Scene.Coordinates = r.src.Bool("coordinates", true)
	r.startingBoard = newStartingBoard(r.src, &diagram.Diagram{
		Start: problem.Start, Flips: problem.Flips, Scene: problem.Scene, Caption: r.src.Text("caption"), Alt: r.src.Text("alt"),
	})
	for _, from := range problem.Lines {
		l := &variation{Moves: from.Moves, Right: from.Right, Why: r.addText(from.Comment), Branch: from.CommentOnly, Choice: from.Choice, places: from.Places, fromFile: true}
		l.guessed = from.Guessed
		for _, mark := range from.Marks {
			l.Marks = append(l.Marks, [4]string{mark.Point, mark.Mark.String(), mark.Label})
		}
		r.lines = append(r.lines, l)
	}
}

// checkFileLines sees that the file's lines can still be played after the block's `play:` and `moves:`.
func (r *exerciseReader) checkFileLines() {
	if r.state.ToPlay != r.Start.ToPlay {
		r.log.Errorf(r.lines[0].places[0], "this variation begins with a move by %s, but the block makes it %s's turn", r.Start.ToPlay, r.state.ToPlay).
			Suggest("remove `play` or `moves` from the block")
		r.startingBoard = nil
		return
	}
	for _, l := range r.lines {
		state := r.state
		for i := 0; len(r.moves) > 0 && i < len(l.Moves); i++ {
			action, _ := rules.ParseAction(r.layout(), l.Moves[i])
			state = diagram.Play(r.log, state, action, l.places[i])
			if state == nil {
				r.startingBoard = nil
				return
			}
		}
	}
}

// readSGFExercise finishes an exercise that has an `sgf` file and no goal of its own.
func (r *exerciseReader) readSGFExercise() {
	if r.problem == nil {
		r.readMomentOfGame()
		return
	}
	r.answerProblem()
	if r.data.Kind == "open" {
		r.log.Warnf(r.field.Value.At, "this problem has no solution in its file, so learners check their own answer").Suggest("add the solution to the file, or state a `goal`")
	}
}

// readMomentOfGame finishes an exercise whose `sgf` file, with a `move`, gives only the position.
func (r *exerciseReader) readMomentOfGame() {
	if len(r.src.All("solution")) == 0 {
		r.log.Errorf(r.field.Value.At, "a move of a game is only a position, and does not say what the answer is").Suggest("add a `goal` or a `solution`")
		return
	}
	r.defaultPrompt = say("lesson.prompt.problem")
	r.readTree()
}

// positionKey names a position in a way that no edit to its comments, its lines or its place in a set can change.
func (s *startingBoard) positionKey() string {
	p := s.position()
	return digest(fmt.Sprint(p.Game, p.Size, p.Height, p.Play, p.Black, p.White, p.Flips))[:8]
}
