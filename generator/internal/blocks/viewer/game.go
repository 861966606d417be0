package viewer

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/tree"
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
	src.Allow("file", "move", "caption", "alt", "coordinates", "comments", "part", "ask")
	file := openNamedFile(src)
	if file == nil {
		return nil
	}
	v := &viewer{}
	for color, name := range file.Record.Players {
		v.players[color] = strings.TrimSpace(name)
	}
	if !v.addTree(src, file) || !v.keepPart(src) {
		return nil
	}
	v.readQuestions(src)
	coordinates, end := src.Bool("coordinates", true), 0
	for i, s := range v.steps {
		s.scene.Coordinates = coordinates
		if !s.inVariation {
			end = i
		}
	}
	shown := end
	if len(v.questions) > 0 {
		shown = 0 // the last position would give the answers away
	}
	if number := src.Int("move", v.steps[0].number, v.steps[end].number, -1); number >= 0 {
		v.opening = slices.IndexFunc(v.steps, func(s step) bool { return !s.inVariation && s.number >= number })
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

// addTree adds a step for each node, and reports whether the game can be shown.
func (v *viewer) addTree(src *block.Source, file *gamefile.File) bool {
	game, fault := file.Tree()
	if fault != nil {
		src.Log.Add(gamefile.Explain(file.Source, fault))
		return false
	}
	v.result = game.Info("RE")
	withComments := src.Bool("comments", true)
	src.Withholds = !withComments
	indexes := map[*tree.Node]int{nil: -1}
	for visit := range game.Walk {
		node := visit.Node
		if visit.Fault != nil {
			// The main line was checked when the file was read.
			warning := gamefile.Explain(file.Source, visit.Fault)
			warning.Severity = diag.Warning
			warning.Message += "; the variation stops before it"
			src.Log.Add(warning)
			continue
		}
		if len(v.steps) >= maxSteps {
			src.Log.Errorf(src.At, "this game has more than 5,000 positions, with its variations").Suggest("remove some variations from the file")
			return false
		}
		s := step{
			parent: indexes[node.Parent], state: visit.After, scene: node.Scene(visit.After),
			moved: node.HasMove(), number: visit.After.Turns, inVariation: visit.Aside,
		}
		if node.Comment != "" && withComments {
			s.comment = locale.NewLiteral("comment", node.Comment, file.Source.At(node.CommentOffset))
		}
		if node == game.Root && s.moved {
			// The reader starts on the position before the first move.
			s.parent = v.add(step{parent: -1, state: visit.Before, scene: view.SceneOf(s.state.Prev)})
		}
		indexes[node] = v.add(s)
	}
	if file.Root == nil && file.Record.Dead != nil {
		v.showDead(file.Record.DeadPoints(file.Last().Layout()))
	}
	return true
}

// showDead fades the dead stones of the last step that no territory mark has faded.
func (v *viewer) showDead(stones []board.Point) {
	scene := v.steps[len(v.steps)-1].scene
	for _, p := range stones {
		if !strings.Contains(scene.Notes[p].Class, "dead") {
			scene.Tag("dead", p)
		}
	}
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
