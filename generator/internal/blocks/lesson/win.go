package lesson

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/endgame"
	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// formFor returns the form of `goal: win`, which has a solver and settings of its own, or else the form given.
func formFor(general form, src *block.Source) form {
	if general.key == "goal" && strings.TrimSuffix(src.All("goal")[0].Word(), ".") == "win" {
		return form{"goal", []string{"komi", "rules", "solution", "mistake", "why"}, (*exerciseReader).readWin}
	}
	return general
}

// endgameFinding is all that the endgame solver has to say of an exercise. It is what the cache keeps.
type endgameFinding struct {
	Open      int // the points that are still open, or 0 if there are too many to count
	Proved    bool
	Circular  bool    // the search ended, but on a repetition
	Margin    float64 // the learner's, with best play
	Counted   float64 // the same, by the ordinary count at the end of Line
	Solutions []string
	Line      []string
	Slips     []exercise.Slip
}

// readWin reads `goal: win`: an endgame that is played out to the count.
func (r *exerciseReader) readWin() {
	r.data.Kind, r.showsTurn = "endgame", true
	r.defaultPrompt = say("lesson.goal.win")
	if r.state.Game.Traits().Flips {
		r.log.Errorf(r.field.Value.At, "`goal: win` is only for Go").Suggest("choose another goal, or write out a `solution` with no goal")
		return
	}
	r.setup.Komi = 0
	r.readKomi(r.src)
	if !r.readRules() || !r.readLines() {
		return
	}
	for _, l := range r.lines {
		if len(l.Moves)%2 == 0 {
			r.log.Errorf(l.places[len(l.Moves)-1], "in an endgame the engine chooses the replies, so a line must end on the learner's move").Suggest("remove this last move")
			return
		}
	}
	r.note = r.describeCounting()

	claims := r.claims()
	found, ok := proved(r, func(watch watcher) endgameFinding { return proveEndgame(r.state, claims, watch) }, "win", claims)
	if !ok {
		return
	}
	r.proved, r.data.Solutions, r.answerLine = found.Proved, found.Solutions, found.Line
	r.reportEndgame(found)
	r.reportSlips(found.Slips)
}

// readRules reads `rules:`, and makes the position a game under them and the exercise's komi.
func (r *exerciseReader) readRules() bool {
	r.setup.Rules = cmp.Or(r.src.Choice("rules", r.state.Game.Traits().RuleSetNames()...), r.src.Rules)
	states, fault := r.record().Replay()
	if fault != nil {
		r.log.Errorf(r.field.Value.At, "the moves that lead to this position are not legal under these rules").Suggest("change `moves` or `rules`")
		return false
	}
	r.state = states[len(states)-1]
	return true
}

// describeCounting tells the learner what the board cannot show.
func (r *exerciseReader) describeCounting() phrase {
	counting := "territory"
	if r.state.Rules.Counting == rules.ByArea {
		counting = "area"
	}
	return say("lesson.win."+counting, "komi", r.setup.Komi)
}

func proveEndgame(start *rules.State, claims []exercise.Claim, watch watcher) (found endgameFinding) {
	solver, learner := endgame.New(start), start.ToPlay
	if solver == nil {
		return found
	}
	solver.Watch = watch
	found.Open = len(solver.Open())
	found.Margin, _ = solver.Margin(start, learner)
	winners, proved := solver.Winners(start)
	ending := solver.Finish(start)
	if !proved || ending == nil {
		found.Circular = solver.Nodes() > 0
		return found
	}
	found.Proved = true
	found.Solutions = actionNames(start.Layout(), winners)
	found.Counted = ending.Count.Score[learner] - ending.Count.Score[learner.Opponent()]
	found.Line = withoutClosingPasses(rules.Names(start.Layout(), ending.Line))
	for i, c := range claims {
		solver.Allow(endgame.DefaultNodes)
		wrong := checkEndgameClaim(solver, start, c)
		if wrong != nil {
			wrong.Line = i
			found.Slips = append(found.Slips, *wrong)
		}
	}
	return found
}

func withoutClosingPasses(line []string) []string {
	for len(line) > 0 && line[len(line)-1] == "pass" {
		line = line[:len(line)-1]
	}
	return line
}

// checkEndgameClaim returns the first move at which a line is proved to differ from the author's claim, or nil.
func checkEndgameClaim(solver *endgame.Solver, state *rules.State, c exercise.Claim) *exercise.Slip {
	learner := state.ToPlay
	for i, action := range c.Actions {
		state, _ = state.Play(action)
		margin, proved := solver.Margin(state, learner)
		switch {
		case !proved, margin <= 0 && !c.Right:
			return nil
		case margin <= 0:
			better, _ := solver.Winners(state.Prev)
			return &exercise.Slip{Move: i, Better: better}
		}
	}
	if c.Right {
		return nil
	}
	return &exercise.Slip{Move: lastOwnMove(len(c.Actions))}
}

// reportEndgame says what is wrong with an endgame, if anything.
func (r *exerciseReader) reportEndgame(found endgameFinding) {
	const closeBorders = "close more of the borders, and give each side's wall two eyes in territory that is already sealed"
	at, player := r.field.Value.At, r.state.ToPlay
	line := cmp.Or(strings.Join(found.Line, " "), "pass")
	// With this komi, best play wins by half a point.
	surplus := found.Margin - 0.5
	if player == board.White {
		surplus = -surplus
	}
	narrowest := formatPoints(r.setup.Komi + surplus)
	switch {
	case found.Circular:
		r.log.Errorf(at, "not proved: the result hangs on a position that repeats, as in a double ko").Suggest("change the position")
	case found.Open == 0 && !found.Proved:
		r.log.Errorf(at, "not proved: more than %d points are still open", endgame.MaxOpen).Suggest(closeBorders)
	case !found.Proved:
		r.log.Errorf(at, "not proved: with %d points still open, there is too much to read", found.Open).Suggest(closeBorders)
	case found.Counted != found.Margin:
		r.log.Errorf(at, "not proved: best play (%s) ends in a position that the rules count in a special way, such as a seki", line).
			Suggest("change the position, or write `rules: chinese`")
	case found.Margin == 0:
		r.log.Errorf(at, "%s cannot win: with best play the game is a draw", player).Suggest("write `komi: %s`, or change the position", narrowest)
	case found.Margin < 0:
		r.log.Errorf(at, "%s cannot win: best play (%s) loses by %s", player, line, formatPoints(-found.Margin)).
			Suggest("write `komi: %s`, or change the position", narrowest)
	case slices.Contains(found.Solutions, "pass"):
		fault := r.log.Errorf(at, "%s wins even by passing, so the learner has nothing to find", player).Suggest("open a border where there are points to gain")
		if found.Margin > 1 {
			fault.Suggest("best play wins by %s; write `komi: %s` to make every point matter", formatPoints(found.Margin), narrowest)
		}
	}
}

func formatPoints(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }
