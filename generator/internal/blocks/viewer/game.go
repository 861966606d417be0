package viewer

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

// maxSteps keeps a page to a size that a phone can load.
const maxSteps = 5000

func readGame(src *block.Source) block.Block {
	src.Allow("file", "move", "caption", "alt", "coordinates", "comments")
	file := openNamedFile(src)
	if file == nil {
		return nil
	}
	v := &viewer{}
	for color, name := range file.Record.Players {
		v.players[color] = strings.TrimSpace(name)
	}
	if file.Root == nil {
		v.addRecord(file)
	} else if !v.addTree(src, file) {
		return nil
	}
	coordinates, end := src.Bool("coordinates", true), 0
	for i, s := range v.steps {
		s.scene.Coordinates = coordinates
		if !s.aside {
			end = i
		}
	}
	shown := end
	if number := src.Int("move", 0, v.steps[end].number, -1); number >= 0 {
		v.opening = slices.IndexFunc(v.steps, func(s step) bool { return !s.aside && s.number >= number })
		shown = v.opening
	}
	v.still = &diagram.Diagram{Start: v.steps[0].state, Scene: v.steps[shown].scene, Caption: src.Text("caption"), Alt: src.Text("alt")}
	return v.encode()
}

// openNamedFile reads the file that `file:`, or a line of its own, names.
func openNamedFile(src *block.Source) *gamefile.File {
	lines := src.Body
	if field := src.One("file"); field != nil {
		lines = append([]block.Line{field.Value}, lines...)
	}
	if len(lines) != 1 || lines[0].Text == "" {
		src.Log.Errorf(src.At, "a `game` block names one file").Suggest("put an SGF file or a record beside this page, and write `file: my-game.sgf`")
		return nil
	}
	return gamefile.Named(src, lines[0])
}

func (v *viewer) addRecord(file *gamefile.File) {
	for i, state := range file.States[:file.LastPlayed().Turns+1] {
		v.add(step{parent: i - 1, state: state, scene: view.SceneOf(state), moved: i > 0, number: i})
	}
	switch last := file.Last(); {
	case last.Resigned != board.Empty:
		v.result = last.Winner().String() + "+R"
	case last.Winner() != board.Empty:
		v.result = last.Winner().String() + "+"
	case last.Over():
		count, scene := score.OfRecord(file.Record, last), v.steps[len(v.steps)-1].scene
		v.result = count.Result()
		scene.Tag("dead", count.Dead...)
		scene.Tag("territory-black", count.Territory[board.Black]...)
		scene.Tag("territory-white", count.Territory[board.White]...)
	}
}

// branch is a node that is yet to become a step.
type branch struct {
	node   *sgf.Node
	parent int
	before *rules.State
	aside  bool
}

func (v *viewer) addTree(src *block.Source, file *gamefile.File) bool {
	v.result = file.Root.Info("RE")
	withComments := src.Bool("comments", true)
	start, _ := sgf.Start(file.Root)
	for pending := []branch{{file.Root, -1, start, false}}; len(pending) > 0; {
		b := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		state, fault := b.node.Apply(b.before)
		if fault != nil {
			d := gamefile.Explain(file.Source, fault)
			if !b.aside {
				src.Log.Add(d)
				return false
			}
			d.Severity, d.Message = diag.Warning, d.Message+"; the variation stops before it"
			src.Log.Add(d)
			continue
		}
		if len(v.steps) >= maxSteps {
			src.Log.Errorf(src.At, "this game has more than 5,000 positions, with its variations").Suggest("remove some variations from the file")
			return false
		}
		s := step{parent: b.parent, state: state, scene: b.node.Scene(state), moved: state.Turns > b.before.Turns, number: state.Turns, aside: b.aside}
		if comment := b.node.Comment(); comment != "" && withComments {
			s.comment = locale.NewLiteral("comment", comment, file.Source.At(b.node.Find("C").Offset))
		}
		index := v.addNode(s, b.before)
		for i, child := range slices.Backward(b.node.Children) {
			pending = append(pending, branch{child, index, state, b.aside || i > 0})
		}
	}
	return true
}

// addNode adds a step, so that the reader starts on the position before the first move.
func (v *viewer) addNode(s step, before *rules.State) int {
	if s.parent < 0 && s.moved {
		s.parent = v.add(step{parent: -1, state: before, scene: view.SceneOf(s.state.Prev)})
	}
	return v.add(s)
}

// describeResult words a result such as "B+R" or "W+3.5". It returns "" for one that it does not know.
func describeResult(result string, page block.Page) string {
	result = strings.ToLower(strings.TrimSpace(result))
	winner, how, _ := strings.Cut(result, "+")
	color := board.ParseColor(winner)
	margin, counted := wire.ParseNumber(how)
	switch {
	case result == "0" || result == "draw" || result == "jigo":
		return page.Message("viewer.draw")
	case color == board.Empty:
		return ""
	case counted:
		return page.Message("viewer.won.points."+color.String(), "count", margin)
	case strings.HasPrefix(how, "r"):
		return page.Message("board.move.resign." + color.Opponent().String())
	}
	return page.Message("viewer.won.other." + color.String())
}
